//! Working out the systems' odds in slices, so that the page keeps answering.

use std::cell::RefCell;
use std::rc::Rc;

use recreo::roulette::casino::SystemOdds;
use yew::prelude::*;

use crate::browser::slices::Slices;
use crate::games::roulette::model::{Comparison, ComparisonInProgress};

/// Progress is redrawn only this often.
const SPINS_A_REDRAW: u32 = 50;

#[derive(Clone, Default, PartialEq)]
pub struct ComparisonHandle {
    /// Each system's odds, once all are known.
    pub odds: Option<Rc<[SystemOdds]>>,
    pub spins_done: u32,
}

#[hook]
pub fn use_comparison(comparison: Comparison) -> ComparisonHandle {
    let latest = use_state_eq(|| (None, ComparisonHandle::default()));
    use_effect_with(comparison, {
        let latest = latest.setter();
        move |&comparison| {
            let work = Rc::new(RefCell::new(ComparisonInProgress::new(comparison)));
            let report = {
                let (work, latest) = (work.clone(), latest.clone());
                move |is_done: bool| {
                    let odds = is_done.then(|| work.borrow().finish().into());
                    let spins_done = work.borrow().spins_done() / SPINS_A_REDRAW * SPINS_A_REDRAW;
                    latest.set((Some(comparison), ComparisonHandle { odds, spins_done }));
                }
            };
            let slices = Slices::start(move || work.borrow_mut().advance(), report);
            move || {
                drop(slices);
                latest.set((None, ComparisonHandle::default()));
            }
        }
    });
    let (worked_on, handle) = &*latest;
    if *worked_on == Some(comparison) { handle.clone() } else { ComparisonHandle::default() }
}
