use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::icon;
use crate::browser::files::{self, Unread};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: &'static str,
    pub accept: &'static str,
    pub max_bytes: u64,
    pub onread: Callback<Result<String, Unread>>,
}

#[component]
pub fn FileButton(props: &Props) -> Html {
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
