use yew::prelude::*;

use super::backup_panel::BackupPanel;
use super::games::GAMES;
use crate::browser::animation::prefers_reduced_motion;
use crate::components::hooks::{use_store, use_text};
use crate::components::{Choice, Page, Panel, RadioGroup, Toggle};
use crate::play::view::ReadAloudToggle;
use crate::state::settings::{Action, Settings, Speed};
use crate::text::{LANGUAGES, Language};

/// The context through which this page changes the language, which also depends on the address.
#[derive(Clone, PartialEq)]
pub struct ChooseLanguage(pub Callback<&'static Language>);

#[component]
pub fn SettingsPage() -> Html {
    let text = use_text();
    let settings = use_store::<Settings>();
    let ChooseLanguage(choose_language) = use_context().expect("the layout provides it");
    let language_choice = |&language: &&'static Language| Choice {
        value: language,
        label: html!(<span lang={language.code}>{ language.name }</span>),
        about: None,
        code: None,
    };
    let speed_choice = |speed| Choice::new(speed, text.settings.speed_name(speed));
    html! {
        <Page title={text.common.settings}>
            <div class="columns">
                <Panel title={text.settings.preferences}>
                    <RadioGroup<&'static Language>
                        name="language"
                        label={text.settings.language}
                        choices={LANGUAGES.iter().map(language_choice).collect::<Vec<_>>()}
                        chosen={text.language}
                        on_choose={choose_language}
                    />
                    <RadioGroup<Speed>
                        name="speed"
                        label={text.settings.speed}
                        choices={Vec::from(Speed::ALL.map(speed_choice))}
                        chosen={settings.state.speed}
                        on_choose={settings.send.reform(Action::ChooseSpeed)}
                    />
                    if prefers_reduced_motion() {
                        <p class="about">{ text.settings.reduced_motion }</p>
                    }
                    <Toggle
                        name="sound"
                        label={text.common.sound}
                        is_on={settings.state.has_sound}
                        on_change={settings.send.reform(Action::UseSound)}
                    />
                    <ReadAloudToggle />
                    for (game, preferences) in GAMES.iter().filter_map(|game| Some((game, game.preferences?))) {
                        <h3>{ (game.summary)(&text).title }</h3>
                        { preferences() }
                    }
                </Panel>
                <BackupPanel last_backup={settings.state.last_backup} />
            </div>
        </Page>
    }
}
