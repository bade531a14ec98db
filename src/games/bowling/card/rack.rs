//! The pins that the next ball faces, and what the keypad and the pin deck may enter for them.

use recreo::bowling::{
    Attendance, Ball, BallError, BowlerId, CardLine, Entry, Game, Lane, Leave, Mark, Throw,
};

use super::Refusal;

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
    pub game: Game,
}

impl Delivery {
    /// Adds it to the line's game. Someone who was skipped is back once they bowl.
    pub fn bowl(self, line: &mut CardLine) -> Result<(), Refusal> {
        let Entry::Balls(game) = &mut line.entry else { return Err(Refusal::Ball(BallError::GameOver)) };
        let rack = Rack { bowler: line.bowler, game: game.clone() };
        game.bowl(rack.ball(self)?).map_err(Refusal::Ball)?;
        self.note_missed(game, rack.lane().frame());
        (line.attendance, line.is_counted) = (Attendance::Present, true);
        Ok(())
    }

    /// A first ball carries its own leave. A second ball's is noted beside it.
    pub(super) fn note_missed(self, game: &mut Game, frame: usize) {
        if let Self::Leaving(pins) = self {
            game.note_missed(frame, pins);
        }
    }
}

impl Rack {
    pub fn lane(&self) -> Lane {
        self.game.lane()
    }

    /// What `delivery` is here, if it is possible.
    pub fn ball(&self, delivery: Delivery) -> Result<Ball, Refusal> {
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
