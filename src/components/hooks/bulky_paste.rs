//! Keeping long texts out of a text area, which a browser takes seconds to lay out.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::use_node_event;

const MOST_BYTES_SHOWN: usize = 100_000;
const MOST_LINES_SHOWN: usize = 2_000;

pub fn is_bulky(text: &str) -> bool {
    text.len() > MOST_BYTES_SHOWN || text.lines().nth(MOST_LINES_SHOWN).is_some()
}

/// Keeps a bulky paste out of a text area, and passes on the text that it would have made.
#[hook]
pub fn use_bulky_paste(on_paste: Callback<String>) -> NodeRef {
    let area = use_node_ref();
    use_node_event(&area, "beforeinput", move |event: InputEvent| {
        if let Some(pasted) = event.data().filter(|it| is_bulky(it)) {
            event.prevent_default();
            on_paste.emit(with_selection_replaced(&event.target_unchecked_into(), &pasted));
        }
    });
    area
}

fn with_selection_replaced(area: &HtmlTextAreaElement, pasted: &str) -> String {
    let text = js_sys::JsString::from(area.value());
    let [start, end] =
        [area.selection_start(), area.selection_end()].map(|at| at.ok().flatten().unwrap_or(0));
    format!("{}{pasted}{}", text.slice(0, start), text.slice(end, text.length()))
}
