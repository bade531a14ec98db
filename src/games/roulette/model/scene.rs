//! What the table shows, which during a spin is behind what is saved.

use std::rc::Rc;

use super::{Ledger, Spin};

/// The parts of a spin's animation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The wheel turns, until the ball is at rest.
    Turn,
    /// The number is shown.
    Hold,
    /// Losing chips are swept away, and winnings are stacked.
    Sweep,
    /// The winnings go to the balance.
    Pay,
}

impl Step {
    pub const ALL: [Self; 4] = [Self::Turn, Self::Hold, Self::Sweep, Self::Pay];
}

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// During a spin, the ledger from before it.
    pub shown: Rc<Ledger>,
    /// The latest spin, even if it is not over yet.
    pub spin: Option<Rc<Spin>>,
    pub step: Option<Step>,
}

impl Scene {
    pub fn new(latest: &Rc<Ledger>, step: Option<Step>) -> Self {
        let before_spin = step.and_then(|_| latest.before_last_spin());
        Self {
            shown: before_spin.map_or_else(|| latest.clone(), Rc::new),
            spin: latest.spins().last().cloned(),
            step,
        }
    }

    /// The latest spin, once its ball has come to rest.
    pub fn result(&self) -> Option<&Rc<Spin>> {
        self.spin.as_ref().filter(|_| self.step != Some(Step::Turn))
    }
}
