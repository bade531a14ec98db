use yew::prelude::*;

use crate::browser::speech;
use crate::components::hooks::{use_selector, use_stable_callback, use_voice};
use crate::state::settings::Settings;

/// Reads a sentence aloud, if the user has asked for that and the device has a voice.
#[hook]
pub fn use_reader() -> Callback<String> {
    let (voice, is_wanted) = (use_voice(), use_selector(|store| store.get::<Settings>().reads_aloud));
    use_effect_with(is_wanted, |&was_wanted| {
        move || {
            if was_wanted {
                speech::hush();
            }
        }
    });
    use_stable_callback(move |sentence: String| {
        if let Some(voice) = voice.as_ref().filter(|_| is_wanted) {
            voice.say(&sentence);
        }
    })
}
