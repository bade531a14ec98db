use yew::prelude::*;

use crate::browser::speech::{self, Voice};
use crate::components::hooks::{use_selector, use_text};
use crate::state::settings::Settings;

/// A voice on this device that speaks the reader's language.
#[hook]
pub(super) fn use_voice() -> Option<Voice> {
    let (language, changes) = (use_text().language.code, use_state(|| 0));
    let _listener = use_memo(*changes, |&count| {
        let changes = changes.setter();
        speech::on_voices_changed(move || changes.set(count + 1))
    });
    (*use_memo((language, *changes), |&(language, _)| Voice::find(language))).clone()
}

/// Reads `sentence` aloud for each new `occasion`, if the user has asked for that and the device has a voice.
#[hook]
pub fn use_reading<T, F>(occasion: Option<T>, sentence: F)
where
    T: PartialEq + 'static,
    F: FnOnce(&T) -> String + 'static,
{
    let (voice, is_wanted) = (use_voice(), use_selector(|store| store.get::<Settings>().reads_aloud));
    use_effect_with(is_wanted, |&was_wanted| {
        move || {
            if was_wanted {
                speech::hush();
            }
        }
    });
    use_effect_with(occasion, move |occasion| {
        if let Some((voice, occasion)) = voice.filter(|_| is_wanted).zip(occasion.as_ref()) {
            voice.say(&sentence(occasion));
        }
    });
}
