//! A held Enter would press a button, or send a field, again and again.

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

pub fn ignore_repeated_enter() {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(&gloo::utils::window(), "keydown", options, |event| {
        if event.dyn_ref::<KeyboardEvent>().is_some_and(|key| key.repeat() && key.key() == "Enter") {
            event.prevent_default();
            event.stop_propagation();
        }
    })
    .forget();
}
