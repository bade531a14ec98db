use gloo::file::File;
use yew::prelude::*;

use crate::browser::files;
use crate::components::Icon;

#[derive(Properties, PartialEq)]
pub struct FileButtonProps {
    pub label: &'static str,
    /// The kinds of file to offer, if not all.
    #[prop_or_default]
    pub accept: Option<&'static str>,
    /// It gets at least one file.
    pub on_choose: Callback<Vec<File>>,
    #[prop_or_default]
    pub takes_many: bool,
    /// Its `data-field`.
    #[prop_or("file")]
    pub name: &'static str,
    #[prop_or("open")]
    pub icon: &'static str,
}

/// Lets the user choose a file, or many.
#[component]
pub fn FileButton(
    &FileButtonProps { label, accept, ref on_choose, takes_many, name, icon }: &FileButtonProps,
) -> Html {
    let on_choose = on_choose.clone();
    let onchange = move |event: Event| {
        if let Some(files) = files::take_chosen(&event.target_unchecked_into()) {
            on_choose.emit(files);
        }
    };
    html! {
        <label class="button">
            <input type="file" class="unseen" data-field={name} multiple={takes_many} {accept} {onchange} />
            <Icon name={icon} />
            { label }
        </label>
    }
}
