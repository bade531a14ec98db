use std::rc::Rc;

use yew::prelude::*;

use crate::browser::files::{self, Unread};
use crate::browser::format::plain_date;
use crate::browser::{install, page};
use crate::play::backup::{Backup, MAX_MEGABYTES, Refusal};
use crate::text::SettingsText;
use crate::ui::app::{App, use_app};
use crate::ui::widgets::{
    alert, button, dialog, dialog_buttons, file_button, group, panel, paragraph, row, sends, sets, status,
};

pub fn download_backup(app: &Rc<App>) -> Callback<()> {
    let app = app.clone();
    Callback::from(move |()| {
        let now = page::now();
        app.change_settings(&|settings| settings.last_backup = Some(now));
        let name = format!("recreo-{}.json", plain_date(now));
        files::download(&name, "application/json", &app.saves.backup().encode());
    })
}

/// When the last backup was made and, where a history is at risk, how to keep it.
pub fn backup_advice(app: &App) -> Html {
    let t = SettingsText(app.lang);
    let last =
        app.settings.last_backup.map_or(t.no_backup().into(), |time| t.last_backup(&app.format.date(time)));
    let is_at_risk = !app.saves.history.get().cards().is_empty() && install::needs_home_screen();
    Html::from_iter([
        paragraph("", last),
        if is_at_risk { paragraph("notice", t.home_screen()) } else { html!() },
    ])
}

#[derive(Clone)]
enum Stage {
    Idle,
    /// The backup would replace something, so the user is being asked.
    Asking(Rc<Backup>),
    Restored,
    Erased,
    Unreadable,
    Refused(Refusal),
}

fn restore(app: &App, incoming: &Backup, replaces: bool) -> Stage {
    let stored = app.saves.backup().restored(incoming, replaces).map(|restored| app.saves.restore(&restored));
    app.commit();
    match stored {
        Ok(true) => {
            install::ask_for_lasting_storage();
            Stage::Restored
        }
        Ok(false) => Stage::Refused(Refusal::NotStored),
        Err(refusal) => Stage::Refused(refusal),
    }
}

fn open(app: &App, file: Result<String, Unread>) -> Stage {
    match file.map(|text| Backup::decode(&text)) {
        Err(Unread::Failed) => Stage::Unreadable,
        Err(Unread::TooLarge) => Stage::Refused(Refusal::TooLarge),
        Ok(Err(damage)) => Stage::Refused(Refusal::Damaged(damage)),
        Ok(Ok(incoming)) if app.saves.backup().conflicts_with(&incoming) => Stage::Asking(incoming.into()),
        Ok(Ok(incoming)) => restore(app, &incoming, true),
    }
}

#[hook]
pub fn use_backup_panel() -> Html {
    let app = use_app();
    let t = SettingsText(app.lang);
    let stage = use_state(|| Stage::Idle);
    let set_stage = sets(&stage);
    let (opener, eraser) = (app.clone(), app.clone());
    let onread = set_stage.reform(move |file| open(&opener, file));
    let erase = set_stage.reform(move |()| {
        eraser.saves.erase();
        eraser.commit();
        Stage::Erased
    });
    let (news, aftermath) = match &*stage {
        Stage::Idle => ("", html!()),
        Stage::Asking(incoming) => ("", question(&app, incoming, &set_stage)),
        Stage::Restored => (t.restored(), html!()),
        Stage::Erased => (t.erased(), html!()),
        Stage::Unreadable => ("", alert(Some(app.text().file_unreadable().into()))),
        Stage::Refused(refusal) => ("", alert(Some(t.refusal(*refusal, &app.whole())))),
    };
    let erase = app.guarded(t.erase().into(), Some(t.erase_warning()), erase);
    panel(
        t.backup(),
        [
            paragraph("about", t.backup_about()),
            backup_advice(&app),
            row([
                button("backup", app.text().download_backup())
                    .icon("download")
                    .primary()
                    .on(download_backup(&app)),
                file_button(t.restore(), ".json,application/json", MAX_MEGABYTES * 1_000_000, onread),
            ]),
            status("", news),
            aftermath,
            row([button("erase", t.erase()).class("danger").on(erase)]),
        ],
    )
}

fn question(app: &Rc<App>, incoming: &Rc<Backup>, set_stage: &Callback<Stage>) -> Html {
    let t = SettingsText(app.lang);
    let answer = |replaces| {
        let (app, incoming) = (app.clone(), incoming.clone());
        set_stage.reform(move |()| restore(&app, &incoming, replaces))
    };
    let cancel = sends(set_stage, Stage::Idle);
    let answers = [
        button("merge", t.history_only()).on(answer(false)),
        button("confirm", t.replace_all()).primary().on(answer(true)),
    ];
    let buttons = dialog_buttons(app, cancel.clone(), group("contents", answers));
    dialog(t.restore(), cancel, [paragraph("", t.restore_question()), buttons])
}
