//! The pins that the next ball faces, and what the keypad and the pin deck may enter for them.

use recreo::bowling::{Ball, BallError, Game, Lane, Leave, Mark, Throw};

use super::{BowlerId, Refusal};

/// A ball as it is entered. Which [`Ball`] that is depends on the rack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    Pins(u8),
    Foul,
    /// A second ball that fells all that stands.
    Spare,
    /// A first or second ball that leaves these pins.
    Leaving(Leave),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rack {
    pub bowler: BowlerId,
    /// The game before the ball.
    pub(super) game: Game,
}

impl Rack {
    pub fn lane(&self) -> Lane {
        self.game.lane()
    }

    /// What `delivery` is here, if it is possible.
    pub(super) fn ball(&self, delivery: Delivery) -> Result<Ball, Refusal> {
        let lane = self.lane();
        let too_many = Refusal::Ball(BallError::TooManyPins { standing: lane.standing() });
        let ball = match delivery {
            Delivery::Pins(pins) => Ball::Pins(pins),
            Delivery::Foul => Ball::Foul,
            Delivery::Spare if lane.is_new_rack() => return Err(Refusal::SpareOnFirstBall),
            Delivery::Spare => Ball::Pins(lane.standing()),
            Delivery::Leaving(leave) if lane.is_new_rack() => Ball::Leaving(leave),
            Delivery::Leaving(leave) => {
                Ball::Pins(lane.standing().checked_sub(leave.count()).ok_or(too_many)?)
            }
        };
        lane.after(ball.pins()).map_err(Refusal::Ball)?;
        Ok(self.game.format().recorded(ball, lane))
    }

    /// What the card would show for `delivery`, if it is possible.
    pub fn mark(&self, delivery: Delivery) -> Option<Mark> {
        Some(Throw { ball: self.ball(delivery).ok()?, lane: self.lane() }.mark())
    }

    /// Whether the first ball is known to have felled `pin`.
    pub fn is_down(&self, pin: u8) -> bool {
        let first_ball = self.game.throws().last().filter(|_| !self.lane().is_new_rack());
        matches!(first_ball, Some(Throw { ball: Ball::Leaving(leave), .. }) if !leave.has(pin))
    }

    /// Whether `pin` can be added to, or taken from, the pins tapped as still `standing` after the ball.
    pub fn can_toggle(&self, standing: Leave, pin: u8) -> bool {
        standing.has(pin) || standing.count() < self.lane().standing() && !self.is_down(pin)
    }
}
