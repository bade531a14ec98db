//! The handicap's switch, its rule, and each bowler's average.

use recreo::bowling::{Handicap, PERFECT};
use yew::prelude::*;

use super::desk::Desk;
use crate::play::bowling::Action;
use crate::route::{read_score, read_within};
use crate::ui::widgets::{field, group, paragraph, row, toggle};

/// A refusal shows at `place`.
pub fn view(desk: &Desk, place: &'static str) -> Html {
    let (app, t) = (desk.app(), desk.text());
    let rule = app.settings.handicap;
    let part =
        |name, label: &'static str, value: u16, max: u16, with: fn(Handicap, u16) -> Option<Handicap>| {
            let store = desk.store.clone();
            let oncommit = Callback::from(move |text: String| {
                let number = read_within(text.trim_end_matches(['%', ' ']), 0..=max.into());
                store.refusals.set(place, number.as_ref().err().map(|why| store.app.field_error(label, why)));
                if let Ok(number) = number {
                    store.app.change_settings(&|settings| {
                        settings.handicap = with(settings.handicap, number as u16).unwrap_or(rule)
                    });
                }
            });
            field(name, label, &format!("{value}")).numeric().on_commit(oncommit)
        };
    let mut parts = vec![toggle(
        "handicap",
        t.handicap(),
        app.settings.uses_handicap,
        app.switch(|s| &mut s.uses_handicap),
    )];
    if app.settings.uses_handicap {
        parts.push(row([
            part("basis", t.basis(), rule.basis(), PERFECT, |rule, basis| {
                Handicap::new(basis, rule.percent())
            }),
            part("percent", t.percent(), rule.percent(), 100, |rule, percent| {
                Handicap::new(rule.basis(), percent)
            }),
        ]));
        let bowlers = 0..desk.scorer().card().bowlers().len();
        parts.push(group("averages", bowlers.map(|index| average(desk, index, place)).collect::<Vec<_>>()));
        parts.push(paragraph("about", t.handicap_about()));
    }
    group("stack", parts)
}

fn average(desk: &Desk, index: usize, place: &'static str) -> Html {
    let (t, send, store) = (desk.text(), desk.sender(place), desk.store.clone());
    let bowler = &desk.scorer().card().bowlers()[index];
    let written = |average: Option<u16>| average.map(|average| format!("{average}")).unwrap_or_default();
    let from_history = written(desk.app().saves.history.get().average_of(&bowler.name));
    let label = t.average_of(&desk.name(index));
    let field = field("average", label.clone(), &written(bowler.average)).numeric().placeholder(from_history);
    let oncommit = Callback::from(move |text: String| match read_score(&text) {
        Err(why) if !text.trim().is_empty() => {
            store.refusals.set(place, Some(store.app.field_error(&label, &why)))
        }
        typed => send.emit(Action::SetAverage(index, typed.ok())),
    });
    field.on_commit(oncommit)
}
