//! After a slow render, Yew leaves its effects and any further rendering to a timer. Browsers deliver input
//! before timers, so a quick key would meet the handlers of an earlier state. Without this workaround, the
//! browser test "no key is lost on a device so slow that every render is put off" fails.

use gloo::events::{EventListener, EventListenerOptions};

use crate::browser::renders;

/// These events come before a field's value or a box's tick changes. A render after that change would undo it.
const EARLY_EVENTS: [&str; 4] = ["keydown", "pointerdown", "pointerup", "beforeinput"];

/// Has Yew finish whatever it has put off, each time that the user does something.
pub fn finish_renders_before_input() {
    for event in EARLY_EVENTS {
        let options = EventListenerOptions::run_in_capture_phase();
        EventListener::new_with_options(&gloo::utils::window(), event, options, |_| renders::finish())
            .forget();
    }
}
