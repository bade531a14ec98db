//! Listening to what Yew's markup can't: the window's events, and those that Yew lacks or can't cancel.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::EventTarget;
use yew::prelude::*;

use super::use_stable_callback;

/// Calls the latest render's `handler` for each of the window's events of this `name`.
#[hook]
pub fn use_window_event<E, F>(name: &'static str, handler: F)
where
    E: JsCast + 'static,
    F: Fn(E) + 'static,
{
    let handler = use_stable_callback(handler);
    // A memo and not an effect, which would miss an event that comes just after the first render.
    let _listener = use_memo(name, |name| listen(&window(), name, handler));
}

/// The same for the element of `node`, which must be drawn for as long as the component is.
#[hook]
pub fn use_node_event<E, F>(node: &NodeRef, name: &'static str, handler: F)
where
    E: JsCast + 'static,
    F: Fn(E) + 'static,
{
    let handler = use_stable_callback(handler);
    use_effect_with((node.clone(), name), |(node, name)| {
        let listener = node.get().map(|element| listen(&element, name, handler));
        move || drop(listener)
    });
}

fn listen<E: JsCast + 'static>(
    target: &EventTarget,
    name: &'static str,
    handler: Callback<E>,
) -> EventListener {
    EventListener::new_with_options(
        target,
        name,
        EventListenerOptions::enable_prevent_default(),
        move |event| {
            // Chrome's autofill sends a `keydown` that is no keyboard event.
            if let Ok(event) = event.clone().dyn_into() {
                handler.emit(event);
            }
        },
    )
}
