use yew::prelude::*;

use super::{use_value, use_window_event};
use crate::browser::renders;

/// Whether the page is being printed.
#[hook]
pub fn use_printing() -> bool {
    let (is_printing, set_printing) = use_value(|| false);
    let on_print = move |event: Event| {
        set_printing.emit(event.type_() == "beforeprint");
        // The browser lays the pages out as soon as this returns.
        renders::finish();
    };
    use_window_event("beforeprint", on_print.clone());
    use_window_event("afterprint", on_print);
    is_printing
}
