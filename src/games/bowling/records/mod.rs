//! The one collection of series, and how it is saved and merged.

pub mod balls;
mod history;
mod merge;
mod open_card;
mod save;
mod versions;

pub use history::{History, MAX_GAMES, MAX_GAMES_REACHED, Place};
pub use open_card::OpenCard;
pub use versions::{Pair, near_copies};
