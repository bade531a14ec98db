//! The history's page: its nights, its people and their statistics, and the changes that are made there.

mod edits;
mod nights;
mod people;
mod renaming;
pub mod view;

pub use edits::{Action, HistoryEdits};
pub use nights::{finished_scores, nights, played_lines};
pub use people::{MissedLeave, Person, RECENT_GAMES, SERIES_GAMES};
pub use renaming::{Joining, Named, Renaming};
