//! What snakes and ladders keeps, and what follows from it.

mod current_match;
mod draft;
mod odds;
mod own_board;
mod refusal;
mod save;
mod setup;
mod timeline;

#[cfg(test)]
mod tests;

pub use current_match::{Action, MAX_ROLLS, Match};
pub use draft::{Draft, DraftEdit};
pub use odds::ExactOdds;
pub use own_board::{BoardAction, BoardEdit, OwnBoard, Tap};
pub use refusal::Refusal;
pub use setup::{Player, RulesChoice, Setup, Token};
pub use timeline::{Moment, Scene};
