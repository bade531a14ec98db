//! What snakes and ladders keeps, and what follows from it.

mod board_text;
mod current_match;
mod draft;
mod odds;
mod own_board;
mod preferences;
mod quick_start;
mod refusal;
mod rules_choice;
mod save;
mod setup;
mod surprise;
mod turn;
mod typed_rolls;
mod winding;

#[cfg(test)]
mod tests;

pub use board_text::read_board;
pub use current_match::{Action, Loss, MAX_ROLLS, Match};
pub use draft::{DraftEdit, SetupDraft};
pub use odds::{ExactOdds, GameLength, RoundCounts};
pub use own_board::{BoardAction, BoardEdit, OwnBoard, Tap, is_named};
pub use preferences::Preferences;
pub use quick_start::QuickStart;
pub use refusal::Refusal;
pub use rules_choice::{HOUSE_RULE_CODES, RulesChoice};
pub use setup::{Player, Setup, Token};
pub use surprise::Length;
pub use turn::{Activity, MainButton, MoveStep};
pub use winding::cell;
