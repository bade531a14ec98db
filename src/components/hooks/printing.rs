use gloo::events::EventListener;
use gloo::utils::window;
use yew::prelude::*;

use crate::browser::renders;

/// Whether the page is being printed.
#[hook]
pub fn use_printing() -> bool {
    let is_printing = use_state_eq(|| false);
    let _listeners = use_memo((), |()| {
        [("beforeprint", true), ("afterprint", false)].map(|(event, is_on)| {
            let is_printing = is_printing.setter();
            EventListener::new(&window(), event, move |_| {
                is_printing.set(is_on);
                // The browser lays the pages out as soon as this returns.
                renders::finish();
            })
        })
    });
    *is_printing
}
