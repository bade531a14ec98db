//! How a throw is shown.

use std::rc::Rc;

use recreo::lane::{Outcome, Shot};

use super::{LaneGame, NextBall};
use crate::play::sound::{self, Sound};
use crate::play::{Played, Turn};

/// A ball as it was thrown. Only the pins that it left are saved.
#[derive(Debug, PartialEq, Eq)]
pub struct Throw {
    pub ball: NextBall,
    pub shot: Shot,
    pub outcome: Outcome,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThrowStep {
    /// From the release until the pins have settled.
    Rolling,
    /// The result is shown, the sweep clears the deck, and the camera goes back.
    Clearing,
}

impl Played for LaneGame {
    type Step = ThrowStep;

    /// A ball from another tab has no throw to show.
    fn steps(&self, before: &Self) -> Vec<ThrowStep> {
        let is_thrown = self.last_throw.is_some() && self.last_throw != before.last_throw;
        if is_thrown { vec![ThrowStep::Rolling, ThrowStep::Clearing] } else { Vec::new() }
    }

    fn shown_at(self: &Rc<Self>, step: ThrowStep, before: &Rc<Self>) -> Rc<Self> {
        if step == ThrowStep::Rolling { before } else { self }.clone()
    }

    fn sound(&self, step: ThrowStep) -> Option<Sound> {
        (step == ThrowStep::Rolling).then_some(sound::THUD)
    }

    fn closing_sound(&self, last: ThrowStep) -> Option<Sound> {
        self.sound(last)
    }

    fn has_computer(&self) -> bool {
        self.entrants().iter().any(|entrant| entrant.computer.is_some())
    }

    fn is_computers_turn(&self) -> bool {
        self.next_ball().is_some_and(|ball| ball.computer.is_some())
    }
}

impl Turn<LaneGame> {
    /// The throw that is being shown.
    pub fn playing(&self) -> Option<(Rc<Throw>, ThrowStep)> {
        self.latest.last_throw.clone().zip(self.step)
    }

    /// Whose ball is due. While a ball is shown, its bowler is still up.
    pub fn up(&self) -> Option<NextBall> {
        self.playing().map(|(throw, _)| throw.ball).or_else(|| self.shown.next_ball())
    }

    /// The last ball that this page threw, once its pins have settled and until its bowler bowls again.
    pub fn settled_ball(&self) -> Option<NextBall> {
        let ball = self.latest.last_throw.as_ref()?.ball;
        self.shown.game_after(ball).map(|_| ball)
    }
}
