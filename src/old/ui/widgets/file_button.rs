use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::icon;
use crate::old::browser::files::{self, Unread};

pub fn file_button(
    label: &'static str,
    accept: &'static str,
    max_bytes: u64,
    onread: Callback<Result<String, Unread>>,
) -> Html {
    let onchange = Callback::from(move |event: Event| {
        let (input, onread) = (event.target_unchecked_into::<HtmlInputElement>(), onread.clone());
        files::read_chosen(&input, max_bytes, Box::new(move |text| onread.emit(text)));
    });
    html! {
        <label class="button">
            <input type="file" class="unseen" {accept} {onchange} />
            { icon("open") }{ label }
        </label>
    }
}
