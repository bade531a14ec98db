//! The steps of reading a line, one at a time.

use std::ops::Range;

pub use super::name::{is_name_like, read as read_name};
pub use super::symbols::{is_mark, plain};
use super::symbols::{scan, span};
pub use super::written_lines;
use super::{Cause, LineError, balls, marks};
use crate::bowling::{Ball, Format, Game, Lane};

/// A number at the end of some balls that may be their total.
pub struct Total {
    /// The byte at which the balls end.
    pub balls_end: usize,
    /// The bytes of the number.
    pub place: Range<usize>,
    /// Otherwise it is a total only after a finished game.
    pub is_certain: bool,
}

/// `text` is what follows a line's name.
pub fn find_total(text: &str) -> Option<Total> {
    let symbols = scan(text, 0);
    let balls::Total { balls, digits, is_certain } = balls::Total::ending(&symbols)?;
    Some(Total { balls_end: span(balls).end, place: span(digits), is_certain })
}

/// An error in the frame that `game` has reached.
pub fn error_at(game: &Game, place: Range<usize>, cause: Cause) -> LineError {
    LineError::at(game, place, cause)
}

/// A pin list or marks, with neither name nor total.
pub fn read_balls(text: &str, format: Format) -> Result<Game, LineError> {
    balls::read_balls(&scan(text, 0), format)
}

/// The ball that a number of pins, or one mark, stands for at `lane`.
pub fn read_ball(text: &str, lane: Lane) -> Result<Ball, Cause> {
    let symbols = scan(text, 0);
    if symbols.iter().all(|symbol| symbol.plain.is_ascii_digit()) {
        return Ok(Ball::Pins(u8::try_from(balls::value(&symbols)).unwrap_or(u8::MAX)));
    }
    marks::read_one(&symbols, lane)
}
