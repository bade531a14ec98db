//! A ball that is due, and how its throw is shown.

use std::rc::Rc;

use recreo::bowling::{BowlerId, Leave};
use recreo::lane::sizes::full_rack;
use recreo::lane::{Attempt, Hit, Oil, Outcome, Rival, Shot};

use crate::play::sound::{self, Sound};
use crate::play::{Played, Turn};

/// What is played on the lane: a game, or the day's spares.
pub trait LanePlay: Clone + Eq + 'static {
    /// `None` once it is over.
    fn next_ball(&self) -> Option<NextBall>;

    /// Whether `ball` has been thrown, and its bowler has thrown none since.
    fn is_latest(&self, ball: NextBall) -> bool;

    fn has_computer(&self) -> bool {
        false
    }
}

/// The ball that is due: whose it is, and what it faces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NextBall {
    pub bowler: BowlerId,
    /// How many of their balls come before it.
    pub number: usize,
    pub standing: Leave,
    pub oil: Oil,
    pub has_bumpers: bool,
    pub computer: Option<Rival>,
}

impl NextBall {
    pub fn attempt(self, shot: Shot, seed: u32) -> Attempt {
        Attempt { shot, standing: self.standing, oil: self.oil, has_bumpers: self.has_bumpers, seed }
    }

    pub(super) fn can_leave(self, left: Leave) -> bool {
        left.bits() & !self.standing.bits() == 0
    }
}

/// A ball as it was thrown. Only the pins that it left are saved.
#[derive(Debug, PartialEq, Eq)]
pub struct Throw {
    pub ball: NextBall,
    pub shot: Shot,
    pub outcome: Outcome,
}

impl Throw {
    pub fn hit(&self) -> Option<Hit> {
        Hit::of(&self.outcome.approach, self.ball.standing)
    }

    pub fn has_cleared(&self) -> bool {
        self.outcome.left.count() == 0
    }

    /// Whether it felled all ten, or a split.
    pub fn is_highlight(&self) -> bool {
        self.has_cleared() && (self.ball.standing == full_rack() || self.ball.standing.is_split())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThrowStep {
    /// From the release until the pins have settled.
    Rolling,
    /// The result is shown, the machine sets the next pins, and the ball and the camera come back.
    Clearing,
}

/// What is being played, with the last ball that this page has thrown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WithThrow<P> {
    pub play: P,
    pub last_throw: Option<Rc<Throw>>,
}

impl<P: LanePlay> Played for WithThrow<P> {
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
        self.play.has_computer()
    }

    fn is_computers_turn(&self) -> bool {
        self.play.next_ball().is_some_and(|ball| ball.computer.is_some())
    }
}

impl<P: LanePlay> Turn<WithThrow<P>> {
    /// The throw that is being shown.
    pub fn playing(&self) -> Option<(Rc<Throw>, ThrowStep)> {
        self.latest.last_throw.clone().zip(self.step)
    }

    /// Whose ball is due. While a ball is shown, its bowler is still up.
    pub fn up(&self) -> Option<NextBall> {
        self.playing().map(|(throw, _)| throw.ball).or_else(|| self.shown.play.next_ball())
    }

    /// The last ball that this page threw, once its pins have settled and until its bowler bowls again.
    pub fn settled(&self) -> Option<Rc<Throw>> {
        self.latest.last_throw.clone().filter(|throw| self.shown.play.is_latest(throw.ball))
    }
}
