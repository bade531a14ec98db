use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::browser::focus;
use crate::games::bowling::scorekeeper::{Action, Input};

/// Lets the keyboard stand in for the keypad, wherever the focus is outside a field or a dialog. A key that is
/// held down acts once.
#[hook]
pub fn use_keys(on_input: &Callback<Input>) {
    let _listener = use_memo(on_input.clone(), |on_input| {
        let (on_input, options) = (on_input.clone(), EventListenerOptions::enable_prevent_default());
        EventListener::new_with_options(&gloo::utils::document(), "keydown", options, move |event| {
            let is_elsewhere = focus::target_within(event, "textarea, input, select, dialog").is_some();
            let key = event.dyn_ref::<KeyboardEvent>().filter(|_| !is_elsewhere);
            if let Some((key, input)) = key.zip(key.and_then(input_for)) {
                event.prevent_default();
                if !key.repeat() {
                    on_input.emit(input);
                }
            }
        })
    });
}

fn input_for(event: &KeyboardEvent) -> Option<Input> {
    if !(event.ctrl_key() || event.meta_key() || event.alt_key()) {
        return Input::for_key(&event.key());
    }
    match event.key().to_ascii_lowercase().as_str() {
        "z" if !event.shift_key() => Some(Input::Act(Action::Undo)),
        "z" | "y" => Some(Input::Act(Action::Redo)),
        _ => None,
    }
}
