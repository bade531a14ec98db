//! Games as text. A line is an optional name, then balls, then an optional total.
//!
//! [`written_lines`] and [`read_card_line`] read whole texts. A program with a format of its own can read each part by itself:
//!
//! ```
//! use recreo::bowling::Format;
//! use recreo::bowling::notation::{find_total, read_balls, read_name};
//!
//! let line = "Ana: X|7/|9- = 50";
//! let (name, start) = read_name(line)?;
//! let rest = &line[start..];
//! let total = find_total(rest).expect("the line has a total");
//! let game = read_balls(&rest[..total.balls_end], Format::Standard)?;
//! assert_eq!((name.as_str(), game.total(), &rest[total.place]), ("Ana", 48, "50"));
//! # Ok::<(), recreo::bowling::LineError>(())
//! ```

mod balls;
mod entry;
mod error;
mod marks;
mod name;
mod steps;
mod symbols;
mod write;

use std::str::FromStr;

pub use entry::read_card_line;
pub use error::{Cause, LineError};
pub use name::{is_name_like, read as read_name};
pub use steps::{TotalPlace, find_total, read_ball, read_balls};
pub use symbols::{is_mark, plain};

use super::{Format, Game};

/// The lines of a text, each with its place, from 1. Lines with nothing but separators are skipped, and so is the
/// `sep=;` that names a spreadsheet's separator.
pub fn written_lines(text: &str) -> impl Iterator<Item = (&str, usize)> {
    let lines = text.lines().flat_map(|line| line.split(['\r', '\u{2028}', '\u{2029}']));
    let is_empty = |text: &str| matches!(text.trim_matches(symbols::is_separator), "" | "sep=");
    lines.zip(1..).filter(move |(text, _)| !is_empty(text))
}

/// A name before the balls is allowed, and is dropped.
impl FromStr for Game {
    type Err = LineError;

    fn from_str(line: &str) -> Result<Self, LineError> {
        let (_, balls_start) = name::read(line)?;
        balls::read(&symbols::scan(line, balls_start), Format::Standard)
    }
}
