use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::icon;
use crate::browser::files::{self, Unread};

pub fn file_button(
    label: &'static str,
    accept: &'static str,
    max_bytes: u64,
    onread: Callback<Result<String, Unread>>,
) -> Html {
    html!(<FileButton {label} {accept} {max_bytes} {onread} />)
}

#[derive(Properties, PartialEq)]
struct Props {
    label: &'static str,
    accept: &'static str,
    max_bytes: u64,
    onread: Callback<Result<String, Unread>>,
}

#[component]
fn FileButton(props: &Props) -> Html {
    let reader = use_mut_ref(|| None);
    let (onread, max_bytes) = (props.onread.clone(), props.max_bytes);
    let onchange = Callback::from(move |event: Event| {
        let (input, onread) = (event.target_unchecked_into::<HtmlInputElement>(), onread.clone());
        reader.replace(files::read_chosen(&input, max_bytes, Box::new(move |text| onread.emit(text))));
    });
    html! {
        <label class="button">
            <input type="file" class="unseen" accept={props.accept} {onchange} />
            { icon("open") }{ props.label }
        </label>
    }
}
