use yew::prelude::*;

use super::use_text;
use crate::browser::speech::{self, Voice};

/// A voice on this device that speaks the reader's language.
#[hook]
pub fn use_voice() -> Option<Voice> {
    let (language, changes) = (use_text().language.code, use_state(|| 0));
    let _listener = use_memo(*changes, |&count| {
        let changes = changes.setter();
        speech::on_voices_changed(move || changes.set(count + 1))
    });
    (*use_memo((language, *changes), |&(language, _)| Voice::find(language))).clone()
}
