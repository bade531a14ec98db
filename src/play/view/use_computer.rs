//! Moves that nobody clicks for.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{document, window};
use yew::prelude::*;

use crate::browser::{animation, tab};
use crate::components::hooks::{use_selector, use_stable_callback};
use crate::components::use_is_dialog_open;
use crate::play::{Played, Turn};

/// Which moves the page may now make by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Autoplay {
    Off,
    ComputersTurns,
    EveryTurn,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Computer {
    /// This tab will make the next move by itself.
    pub is_due: bool,
    /// The pause before that move has begun. It lasts as long as the CSS animations that the page then starts.
    pub is_pausing: bool,
}

/// Calls `make_move` after a pause, whenever a move is due. It waits while a move is being shown or a dialog is
/// open. Only the active tab moves, so two tabs never both play the same turn.
#[hook]
pub fn use_computer<P, F>(turn: &Turn<P>, autoplay: Autoplay, make_move: F) -> Computer
where
    P: Played,
    F: Fn() + 'static,
{
    let (is_active_tab, is_dialog_open) = (use_active_tab(turn.latest.has_computer()), use_is_dialog_open());
    let is_due = is_active_tab
        && match autoplay {
            Autoplay::Off => false,
            Autoplay::ComputersTurns => turn.latest.is_computers_turn(),
            Autoplay::EveryTurn => true,
        };
    let is_pausing = is_due && turn.step.is_none() && !is_dialog_open;

    let on_pause_over = use_stable_callback(move |()| {
        // The pause may end before its effect has been cancelled, or after another tab has taken over.
        if is_pausing && tab::is_active() {
            make_move();
        }
    });
    use_effect_with(is_pausing.then(|| (turn.latest.clone(), autoplay)), move |pause| {
        let pending = pause.is_some().then(|| animation::after_all(move || on_pause_over.emit(())));
        move || drop(pending)
    });
    Computer { is_due, is_pausing }
}

/// Whether this is the active tab. A click or a key makes it so. If the computer plays, so does turning to it.
#[hook]
fn use_active_tab(has_computer: bool) -> bool {
    let redraw = use_force_update();
    use_effect_with(has_computer, move |&has_computer| {
        let activate = move || {
            if !document().hidden() && !tab::is_active() {
                tab::become_active();
                redraw.force_update();
            }
        };
        if has_computer {
            activate();
        }
        let listen = |event, options| {
            let activate = activate.clone();
            EventListener::new_with_options(&window(), event, options, move |_| activate())
        };
        // In the capture phase, so that the tab is already active when a button acts.
        let on_input =
            ["click", "keyup"].map(|event| listen(event, EventListenerOptions::run_in_capture_phase()));
        // The window's own focus, and not that of a control, which another tab's move may shift.
        let listeners = (on_input, has_computer.then(|| listen("focus", EventListenerOptions::default())));
        move || drop(listeners)
    });
    use_selector(|_| tab::is_active())
}
