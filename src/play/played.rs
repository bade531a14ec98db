use std::rc::Rc;

use super::sound::Sound;

/// A game whose moves are shown a step at a time. `self` is always its latest state.
pub trait Played: Eq + 'static {
    type Step: Copy + PartialEq;

    /// How the change from `before` is shown. Empty if it is no move, such as an undo.
    fn steps(&self, before: &Self) -> Vec<Self::Step>;

    /// The state that the figures are drawn from during `step`, so that they don't give the result away.
    fn shown_at(self: &Rc<Self>, step: Self::Step, before: &Rc<Self>) -> Rc<Self>;

    /// Whether `step` lasts until the player goes on, and not until its animations end.
    fn waits_at(_step: Self::Step) -> bool {
        false
    }

    /// What is heard as `step` begins. A noise stops when its step ends.
    fn sound(&self, _step: Self::Step) -> Option<Sound> {
        None
    }

    /// What is heard when a move has been shown. `last` is its last step, or the one that was skipped from.
    fn closing_sound(&self, _last: Self::Step) -> Option<Sound> {
        None
    }

    fn has_computer(&self) -> bool {
        false
    }

    fn is_computers_turn(&self) -> bool {
        false
    }
}

/// A game as it is on the screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn<P: Played> {
    /// The saved state.
    pub latest: Rc<P>,
    /// The state to draw, which during a move is behind `latest`.
    pub shown: Rc<P>,
    /// `None` between moves.
    pub step: Option<P::Step>,
}

impl<P: Played> Turn<P> {
    pub fn new(before: &Rc<P>, latest: &Rc<P>, step: Option<P::Step>) -> Self {
        let shown = step.map_or_else(|| latest.clone(), |step| latest.shown_at(step, before));
        Self { latest: latest.clone(), shown, step }
    }
}
