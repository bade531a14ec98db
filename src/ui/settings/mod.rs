//! Preferences, and the care of what is saved.

mod backup;

pub use backup::{backup_advice, download_backup};
use yew::prelude::*;

use super::app::use_app;
use super::page::Page;
use super::widgets::{Choice, choice, group, panel, paragraph, toggle};
use crate::browser::page;
use crate::lang::Lang;
use crate::play::settings::Speed;
use crate::text::{SettingsText, ShellText};

#[component]
pub fn SettingsPage() -> Html {
    let app = use_app();
    let t = SettingsText(app.lang);
    let backup = backup::use_backup_panel();
    let (for_lang, for_speed) = (app.clone(), app.clone());
    let langs = Lang::ALL.map(|lang| Choice {
        label: html!(<span lang={lang.code()}>{ ShellText(lang).own_name() }</span>),
        about: None,
    });
    let pick_lang = Callback::from(move |index: usize| for_lang.choose_lang(Lang::ALL[index]));
    let speeds = Speed::ALL.map(|speed| Choice::named(t.speed_name(speed)));
    let pick_speed =
        Callback::from(move |index: usize| for_speed.change_settings(&|s| s.speed = Speed::ALL[index]));
    let preferences = panel(
        t.preferences(),
        [
            choice("language", t.language(), langs.into(), app.lang as usize, pick_lang),
            choice("speed", t.speed(), speeds.into(), app.settings.speed as usize, pick_speed),
            if page::prefers_reduced_motion() { paragraph("about", t.reduced_motion()) } else { html!() },
            toggle("sound", t.sound(), app.settings.sound, app.switch(|settings| &mut settings.sound)),
        ],
    );
    html!(<Page title={app.text().settings()}>{ group("columns", [preferences, backup]) }</Page>)
}
