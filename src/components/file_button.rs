use yew::platform::spawn_local;
use yew::prelude::*;

use super::Icon;
use crate::browser::files::{self, FileError};

#[derive(Properties, PartialEq)]
pub struct FileButtonProps {
    pub label: &'static str,
    pub accept: &'static str,
    pub max_bytes: u64,
    pub on_read: Callback<Result<String, FileError>>,
}

/// Lets the user choose a text file, and reads it.
#[component]
pub fn FileButton(&FileButtonProps { label, accept, max_bytes, ref on_read }: &FileButtonProps) -> Html {
    let on_read = on_read.clone();
    let onchange = move |event: Event| {
        let Some(file) = files::take_chosen(&event.target_unchecked_into()) else { return };
        let on_read = on_read.clone();
        spawn_local(async move { on_read.emit(files::read(&file, max_bytes).await) });
    };
    html! {
        <label class="button">
            <input type="file" class="unseen" {accept} {onchange} />
            <Icon name="open" />
            { label }
        </label>
    }
}
