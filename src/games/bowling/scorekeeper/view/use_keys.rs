use yew::prelude::*;

use crate::browser::focus;
use crate::components::hooks::use_window_event;
use crate::games::bowling::scorekeeper::{Action, Input};

/// Lets the keyboard stand in for the keypad, wherever the focus is outside a field or a dialog. A key that is
/// held down acts once.
#[hook]
pub fn use_keys(on_input: &Callback<Input>) {
    let on_input = on_input.clone();
    use_window_event("keydown", move |event: KeyboardEvent| {
        let is_elsewhere = focus::target_within(&event, "textarea, input, select, dialog").is_some();
        if let Some(input) = input_for(&event).filter(|_| !is_elsewhere) {
            event.prevent_default();
            if !event.repeat() {
                on_input.emit(input);
            }
        }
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
