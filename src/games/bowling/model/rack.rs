//! The pins that the next ball faces, and what the keypad and the pin deck may enter for them.

use recreo::bowling::{Ball, Game, Lane, Leave, Throw};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rack {
    /// The game before the ball.
    game: Game,
}

impl Rack {
    pub(super) fn after(game: Game) -> Self {
        Self { game }
    }

    pub fn lane(&self) -> Lane {
        self.game.lane()
    }

    pub fn allows(&self, ball: Ball) -> bool {
        self.lane().after(ball.pins()).is_ok()
    }

    /// The ball that would make a spare, if this is a second ball.
    pub fn spare(&self) -> Option<Ball> {
        (!self.lane().is_new_rack()).then(|| Ball::Pins(self.lane().standing()))
    }

    /// Whether `pin` can be added to, or taken from, the pins tapped as still `standing` after the ball.
    pub fn can_toggle(&self, standing: Leave, pin: u8) -> bool {
        let first_ball = self.game.throws().last().filter(|_| !self.lane().is_new_rack());
        let is_down = matches!(first_ball, Some(Throw { ball: Ball::Leaving(leave), .. }) if !leave.has(pin));
        standing.has(pin) || standing.count() < self.lane().standing() && !is_down
    }

    /// The throw that leaves `standing`.
    pub fn throw_leaving(&self, standing: Leave) -> Throw {
        let lane = self.lane();
        let ball = if lane.is_new_rack() {
            Ball::Leaving(standing)
        } else {
            Ball::Pins(lane.standing().saturating_sub(standing.count()))
        };
        Throw { ball, lane }
    }
}
