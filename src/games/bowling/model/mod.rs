//! What the scorekeeper keeps, and what follows from it.

mod history;
mod rack;
mod save;
mod scorer;
mod selection;
mod sheet;
mod standings;
mod text_errors;
mod typing;
mod undo;

#[cfg(test)]
mod tests;

pub use history::{FiledCard, History, HistoryAction, MAX_GAMES};
pub use rack::Rack;
use recreo::bowling::PERFECT;
pub use scorer::{Action, Direction, EXAMPLES, Refusal, Scorer, TimedAction};
pub use selection::{Input, Response, Selection};
pub use sheet::BowlerId;
pub use standings::{CardResult, Standing, standings};
pub use text_errors::{TextErrors, UnreadLine};

use crate::state::value::{ValueError, read_whole};

/// A final score or an average, as typed.
pub fn read_score(text: &str) -> Result<u16, ValueError> {
    read_whole(text, 0..=PERFECT)
}
