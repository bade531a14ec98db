use yew::prelude::*;

use super::use_sound;
use super::use_speech::use_voice;
use crate::browser::audio;
use crate::components::hooks::{use_store, use_text};
use crate::components::{Button, Toggle};
use crate::play::sound;
use crate::state::settings::{Action, Settings};

/// Turns the sounds on and off, from a game's stage.
#[component]
pub fn SpeakerButton() -> Html {
    let (text, settings, play) = (use_text(), use_store::<Settings>(), use_sound());
    let is_on = settings.state.has_sound;
    let toggle = move |()| {
        settings.send.emit(Action::UseSound(!is_on));
        if !is_on {
            audio::start();
            play.emit(sound::TICK);
        }
    };
    html! {
        <Button
            action="sound"
            icon={if is_on { "speaker" } else { "muted" }}
            spoken={text.common.sound}
            is_pressed={is_on}
            on_press={toggle}
        />
    }
}

/// It draws nothing on a device with no voice for the language.
#[component]
pub fn ReadAloudToggle() -> Html {
    let (label, settings) = (use_text().common.read_aloud, use_store::<Settings>());
    let Some(voice) = use_voice() else { return Html::default() };
    // Saying the label shows how the voice sounds, and lets iOS speak from then on.
    let on_change = settings.send.reform(move |is_on| {
        if is_on {
            voice.say(label);
        }
        Action::ReadAloud(is_on)
    });
    html!(<Toggle name="aloud" {label} is_on={settings.state.reads_aloud} {on_change} />)
}
