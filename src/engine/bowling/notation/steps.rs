//! The steps of reading a line, one at a time.

use std::ops::Range;

use super::symbols::{plain, scan, span};
use super::{Cause, LineError, balls, marks};
use crate::bowling::{Ball, Format, Game, Lane};
use crate::input::digits_value;

/// A number at the end of some balls that may be their total.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TotalPlace {
    /// The byte at which the balls end.
    pub balls_end: usize,
    /// The bytes of the number.
    pub place: Range<usize>,
    /// Otherwise it is a total only after a finished game.
    pub is_certain: bool,
}

/// `text` is what follows a line's name.
pub fn find_total(text: &str) -> Option<TotalPlace> {
    let symbols = scan(text, 0);
    let balls::Total { balls, digits, is_certain } = balls::Total::ending(&symbols)?;
    Some(TotalPlace { balls_end: span(balls).end, place: span(digits), is_certain })
}

/// A pin list or marks, with neither name nor total.
pub fn read_balls(text: &str, format: Format) -> Result<Game, LineError> {
    balls::read_balls(&scan(text, 0), format)
}

/// The ball that a number of pins, or one mark, stands for at `lane`.
pub fn read_ball(text: &str, lane: Lane) -> Result<Ball, Cause> {
    if text.chars().all(|c| plain(c).is_ascii_digit()) {
        return Ok(Ball::Pins(u8::try_from(digits_value(text.chars().map(plain))).unwrap_or(u8::MAX)));
    }
    marks::read_one(&scan(text, 0), lane)
}
