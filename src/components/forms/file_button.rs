use gloo::file::File;
use yew::prelude::*;

use crate::browser::files;
use crate::components::Icon;

#[derive(Properties, PartialEq)]
pub struct FileButtonProps {
    pub label: &'static str,
    pub accept: &'static str,
    pub on_choose: Callback<File>,
}

/// Lets the user choose a file.
#[component]
pub fn FileButton(&FileButtonProps { label, accept, ref on_choose }: &FileButtonProps) -> Html {
    let on_choose = on_choose.clone();
    let onchange = move |event: Event| {
        if let Some(file) = files::take_chosen(&event.target_unchecked_into()) {
            on_choose.emit(file);
        }
    };
    html! {
        <label class="button">
            <input type="file" class="unseen" data-field="file" {accept} {onchange} />
            <Icon name="open" />
            { label }
        </label>
    }
}
