use super::{Ball, Lane, PINS};

/// How a game's balls go down on the card.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// As they fell.
    #[default]
    Standard,
    /// Nine pins with the first ball at a newly set rack go down as a strike.
    NoTap,
}

impl Format {
    /// What goes on the card for `ball`, bowled at `lane`.
    pub fn recorded(self, ball: Ball, lane: Lane) -> Ball {
        let is_given_strike = self == Self::NoTap && lane.is_new_rack() && ball.pins() == PINS - 1;
        if is_given_strike { Ball::Pins(PINS) } else { ball }
    }
}
