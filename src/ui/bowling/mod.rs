//! The scorekeeper, its history and its odds.

mod bowlers;
mod card;
mod deck;
mod desk;
mod frame;
mod handicap;
mod history;
mod keypad;
mod keys;
mod odds;
mod prompt;
mod scorekeeper;
mod stats;
mod text_entry;

pub use history::HistoryPage;
pub use odds::OddsPage;
pub use scorekeeper::Scorekeeper;
