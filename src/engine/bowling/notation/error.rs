use std::ops::Range;

use thiserror::Error;

use crate::bowling::{BallError, FRAMES, Game};

/// Why, and where, a line can't be read.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("frame {frame}: {cause}")]
pub struct LineError {
    /// The frame, from 1.
    pub frame: usize,
    /// The bytes of the line that are at fault.
    pub place: Range<usize>,
    /// What is wrong.
    pub cause: Cause,
}

/// What is wrong with a line.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum Cause {
    /// The ball is well written, but not possible there.
    #[error(transparent)]
    Ball(#[from] BallError),
    /// Something is not a mark.
    #[error("unknown mark")]
    UnknownMark,
    /// A `/` has no first ball.
    #[error("spare on a first ball")]
    SpareOnFirstBall,
    /// A frame is closed before its last ball.
    #[error("frame is short of a ball")]
    ShortFrame,
    /// A frame goes on after its last ball.
    #[error("too many balls for one frame")]
    LongFrame,
    /// `||` comes before the tenth frame.
    #[error("bonus before the tenth")]
    EarlyBonus,
    /// `10` among marks may be `X` or `1-`.
    #[error("ambiguous 10")]
    AmbiguousTen,
    /// The end of the name could be a ball.
    #[error("name needs a colon")]
    NameNeedsColon,
    /// The name is past [`Name::MAX`](crate::input::Name::MAX).
    #[error("name too long")]
    NameTooLong,
    /// The name has lost letters to a wrong text encoding.
    #[error("garbled name")]
    GarbledName,
    /// The name holds a colon and then a bar, as it does when two lines have run together.
    #[error("two lines run together")]
    TwoLines,
    /// What follows a lone `=` is not a score from 0 to 300.
    #[error("not a total")]
    NotATotal,
    /// The total written is not the score.
    #[error("the score is {score}")]
    WrongTotal {
        /// What the balls add up to.
        score: u16,
    },
}

impl LineError {
    /// An error in the frame that `game` has reached.
    pub fn at(game: &Game, place: Range<usize>, cause: impl Into<Cause>) -> Self {
        Self { frame: FRAMES.min(game.lane().frame() + 1), place, cause: cause.into() }
    }
}
