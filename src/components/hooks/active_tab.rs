use gloo::events::EventListener;
use gloo::utils::{document, window};
use yew::prelude::*;

use super::use_selector;
use crate::browser::tab;

/// Whether this is the active tab. With a computer to move for, it becomes so when the player turns to it.
#[hook]
pub fn use_active_tab(has_computer: bool) -> bool {
    let redraw = use_force_update();
    use_effect_with(has_computer, move |&has_computer| {
        let activate = move || {
            if has_computer && !document().hidden() && !tab::is_active() {
                tab::become_active();
                redraw.force_update();
            }
        };
        activate();
        let listeners = ["focus", "click", "keyup"].map(|event| {
            let activate = activate.clone();
            EventListener::new(&window(), event, move |_| activate())
        });
        move || drop(listeners)
    });
    use_selector(|_| tab::is_active())
}
