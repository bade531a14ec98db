//! Working out the systems' odds in slices, so that the page keeps answering.

use std::cell::RefCell;

use yew::prelude::*;

use crate::browser::slices::Slices;
use crate::components::hooks::use_stable_callback;
use crate::games::roulette::model::{Comparison, ComparisonInProgress, SystemResult};

/// Progress is redrawn about five times a second.
const SLICES_A_REDRAW: u32 = 20;

pub struct ComparisonHandle {
    /// Each system's odds, once all are known.
    pub results: Option<Vec<SystemResult>>,
    pub spins_done: u32,
    pub is_stopped: bool,
    /// Stops the work, or goes on with it.
    pub set_stopped: Callback<bool>,
}

/// A change of `comparison` starts the work afresh, even if it was stopped. It also waits while `is_stale`.
#[hook]
pub fn use_comparison(comparison: &Comparison, is_stale: bool) -> ComparisonHandle {
    let (redraw, stopped) = (use_force_update(), use_state_eq(|| None::<Comparison>));
    let work = use_memo(comparison.clone(), |comparison| RefCell::new(ComparisonInProgress::new(comparison)));
    let is_stopped = stopped.as_ref() == Some(comparison);
    use_effect_with((comparison.clone(), is_stopped || is_stale), {
        let (work, stopped) = (work.clone(), stopped.setter());
        move |&(_, is_waiting)| {
            let mut slices_done = 0;
            let report = move |is_done| {
                slices_done += 1;
                if is_done || slices_done % SLICES_A_REDRAW == 0 {
                    redraw.force_update();
                }
            };
            let slices = (!is_waiting).then(|| {
                stopped.set(None);
                Slices::start(move || work.borrow_mut().advance(), report)
            });
            move || drop(slices)
        }
    });
    let set_stopped = use_stable_callback({
        let comparison = comparison.clone();
        move |is_stopped: bool| stopped.set(is_stopped.then(|| comparison.clone()))
    });
    let work = work.borrow();
    ComparisonHandle { results: work.results(), spins_done: work.spins_done(), is_stopped, set_stopped }
}
