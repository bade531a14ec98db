//! Keys, taps and the focus.

pub mod double_tap;
pub mod finger;
pub mod focus;
mod held_key;
mod pending_renders;

/// Has each key and tap act once, and on what is drawn. It lasts as long as the page.
pub fn guard_input() {
    pending_renders::finish_renders_before_input();
    held_key::ignore_repeated_enter();
    double_tap::watch_for_double_taps();
}
