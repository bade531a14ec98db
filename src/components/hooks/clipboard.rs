use yew::platform::spawn_local;
use yew::prelude::*;

use super::{use_text, use_value};
use crate::browser::files;

/// The news of the last copy, and a callback that copies a text.
#[hook]
pub fn use_clipboard() -> (Option<&'static str>, Callback<AttrValue>) {
    let (text, (was_copied, set_copied)) = (&use_text().language.common, use_value(|| None));
    let copy = use_callback(set_copied, |content: AttrValue, set_copied| {
        let set_copied = set_copied.clone();
        spawn_local(async move { set_copied.emit(Some(files::copy(&content).await)) });
    });
    (was_copied.map(|is_copied| if is_copied { text.copied } else { text.not_copied }), copy)
}
