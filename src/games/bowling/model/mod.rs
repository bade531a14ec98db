//! What the scorekeeper and the lane keep, and what follows from it.
//!
//! A card is stored once: in [`Scorer`] or [`LaneGame`] while it is open, and in [`ClosedCards`] otherwise.
//! A ball therefore writes one card. [`History`] is the three together.

mod balls;
mod card;
mod card_link;
mod card_text;
mod closed_cards;
mod editing;
mod focus;
mod history;
pub mod import;
pub mod lane;
mod line;
mod match_summary;
mod moment;
mod opening;
mod rack;
pub mod reading;
mod records;
mod restoring;
mod save;
mod scorer;
mod setup;
mod sheet;
mod standings;
mod text_errors;
mod typing;
mod undo;

#[cfg(test)]
mod tests;

pub use card::{Card, CardId, Kind};
pub use card_link::{CardLink, LineTerms};
pub use closed_cards::{ClosedCards, HistoryAction, MAX_GAMES};
pub use focus::{Focus, Input, Selection};
pub use history::History;
pub use lane::LaneGame;
pub use line::{BowlerId, Line, level_code};
pub use match_summary::{Match, Row, Score};
pub use moment::Moment;
pub use rack::{Delivery, Rack};
pub use records::Record;
use recreo::bowling::{Format, PERFECT};
pub use scorer::{Action, EXAMPLES, Refusal, Scorer, TimedAction};
pub use setup::{Direction, Setup};
pub use standings::{Standing, standings};
pub use text_errors::{TextErrors, UnreadLine};

use crate::state::value::{ValueError, read_whole};

pub const FORMATS: [Format; 2] = [Format::Standard, Format::NoTap];

/// A final score, an average or a handicap, as typed.
pub fn read_score(text: &str) -> Result<u16, ValueError> {
    read_whole(text, 0..=PERFECT)
}
