//! What the page has to say about its link and its saves.

use std::rc::Rc;

use yew::prelude::*;

use super::app::App;
use super::widgets::{alert, button, group, status};
use crate::old::browser::saves::Unopened;
use crate::old::browser::{files, shelf};
use crate::old::route::Problem;

pub fn notice(message: impl Into<AttrValue>, controls: Html) -> Html {
    group("notice", [status("", message), controls])
}

pub fn all(app: &Rc<App>) -> Html {
    let t = app.text();
    let mut notices = Vec::new();
    if let Some(problem) = &app.link.problem {
        let message = t.link_problem(problem, &app.whole());
        notices.push(if *problem == Problem::UnknownPage {
            notice(message, html!())
        } else {
            alert(Some(message))
        });
    }
    if app.saves.are_at_risk() {
        notices.push(notice(t.not_saving(), html!(<Rescue />)));
    }
    notices.extend(app.saves.unopened().into_iter().map(|save| unopened(app, save)));
    group("notices", notices)
}

fn unopened(app: &Rc<App>, save: Unopened) -> Html {
    let t = app.text();
    let message = t.unopened(&save.key, save.damage);
    let (key, owner) = (save.key.clone(), app.clone());
    let download = Callback::from(move |()| {
        let name: String =
            key.chars().map(|c| if c == ':' { '-' } else { c }).chain(".txt".chars()).collect();
        files::download(&name, "text/plain", &shelf::read(&key).unwrap_or_default());
    });
    let discard = Callback::from(move |()| {
        owner.saves.discard(&save);
        owner.commit();
    });
    let discard = app.guarded(t.discard().into(), Some(t.discard_warning()), discard);
    let controls =
        [button("download-unopened", t.download()).on(download), button("discard", t.discard()).on(discard)];
    notice(message, Html::from_iter(controls))
}

#[component]
fn Rescue() -> Html {
    let label = super::app::use_app().text().download_backup();
    let download = crate::components::hooks::use_backup_download();
    button("rescue", label).on(download)
}
