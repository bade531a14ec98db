use yew::prelude::*;

use super::Button;
use super::hooks::{use_selector, use_shared_store, use_sound, use_text};
use crate::browser::sound;
use crate::state::settings::{Action, Settings};

/// Turns the sounds on and off, from a game's stage.
#[component]
pub fn SpeakerButton() -> Html {
    let (text, store, play) = (use_text(), use_shared_store(), use_sound());
    let is_on = use_selector(|store| store.get::<Settings>().has_sound);
    let toggle = move |()| {
        _ = store.dispatch::<Settings>(Action::UseSound(!is_on));
        play.emit(sound::TICK);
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
