//! Games as text. A line is an optional name, then balls, then an optional total.
//!
//! [`read_lines`] reads whole texts. A program with a format of its own can read each part by itself:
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
use crate::input::Name;

/// What one line says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedGame {
    /// The bowler's name, empty if the line has none.
    pub name: Name,
    /// The balls.
    pub game: Game,
}

/// A line of a text, and how it reads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line<'a> {
    /// Its place in the text, from 1.
    pub number: usize,
    /// The line itself.
    pub text: &'a str,
    /// Its reading.
    pub entry: Result<NamedGame, LineError>,
}

/// Reads one bowler a line, each line on its own. Lines with nothing but separators are skipped,
/// and so is the `sep=;` that names a spreadsheet's separator.
pub fn read_lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    read_lines_in(text, Format::Standard)
}

/// [`read_lines`], for games of any format.
pub fn read_lines_in(text: &str, format: Format) -> impl Iterator<Item = Line<'_>> {
    written_lines(text).map(move |(text, number)| Line { number, text, entry: read_entry(text, format) })
}

/// The lines that are not skipped, each with its place in the text, from 1.
pub fn written_lines(text: &str) -> impl Iterator<Item = (&str, usize)> {
    let lines = text.lines().flat_map(|line| line.split(['\r', '\u{2028}', '\u{2029}']));
    let is_empty = |text: &str| matches!(text.trim_matches(symbols::is_separator), "" | "sep=");
    lines.zip(1..).filter(move |(text, _)| !is_empty(text))
}

fn read_entry(line: &str, format: Format) -> Result<NamedGame, LineError> {
    let (name, balls_start) = name::read(line)?;
    let game = balls::read(&symbols::scan(line, balls_start), format)?;
    Ok(NamedGame { name, game })
}

impl FromStr for NamedGame {
    type Err = LineError;

    fn from_str(line: &str) -> Result<Self, LineError> {
        read_entry(line, Format::Standard)
    }
}

impl FromStr for Game {
    type Err = LineError;

    fn from_str(line: &str) -> Result<Self, LineError> {
        line.parse().map(|entry: NamedGame| entry.game)
    }
}
