//! The keyboard's way to the keypad.

use gloo::events::{EventListener, EventListenerOptions};
use recreo::bowling::{Ball, PINS};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::desk::Desk;
use crate::browser::focus;
use crate::play::bowling::Action;

#[hook]
pub fn use_keys(desk: &Desk) {
    let desk = desk.clone();
    use_effect(move || {
        let options = EventListenerOptions::enable_prevent_default();
        let listener =
            EventListener::new_with_options(&gloo::utils::document(), "keydown", options, move |event| {
                let is_elsewhere = focus::target_within(event, "textarea, input, select, dialog").is_some();
                if !is_elsewhere && press(&desk, event.unchecked_ref()).is_some() {
                    event.prevent_default();
                }
            });
        move || drop(listener)
    });
}

/// `None` for a key that means nothing here.
fn press(desk: &Desk, event: &KeyboardEvent) -> Option<()> {
    let (send, enter) = (desk.sender("pad"), desk.enter());
    let is_command = event.ctrl_key() || event.meta_key() || event.alt_key();
    match (event.key().to_ascii_lowercase().as_str(), is_command) {
        ("z", true) if !event.shift_key() => send.emit(Action::Undo),
        ("z" | "y", true) => send.emit(Action::Redo),
        (_, true) => return None,
        ("escape" | "backspace", _) if desk.selection.is_some() => desk.select.emit(None),
        ("backspace", _) => send.emit(Action::Undo),
        ("x", _) => enter.emit(Ball::Pins(PINS)),
        ("f", _) => enter.emit(Ball::Foul),
        ("-", _) => enter.emit(Ball::Pins(0)),
        ("/", _) => enter.emit(Ball::Pins(desk.lane().filter(|lane| !lane.is_new_rack())?.standing())),
        (digit, _) => enter.emit(Ball::Pins(digit.parse().ok()?)),
    }
    Some(())
}
