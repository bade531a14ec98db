//! What snakes and ladders keeps, and what follows from it.

mod boards;
mod count;
mod current_match;
mod draft;
mod main_button;
mod odds;
mod preferences;
mod quick_start;
mod refusal;
mod rules_choice;
mod setup;
mod turn;

#[cfg(test)]
mod tests;

pub use boards::{BoardAction, BoardEdit, Drawing, Length, OwnBoard, Tap, cell, is_named, read_board};
pub use count::Count;
pub use current_match::{Action, Loss, MAX_ROLLS, Match, Miss, Review, Throw};
pub use draft::{DraftEdit, SetupDraft};
pub use main_button::{Activity, MainButton};
pub use odds::{ExactOdds, GameLength, RoundCounts};
pub use preferences::Preferences;
pub use quick_start::{Opponent, QuickStart};
pub use refusal::Refusal;
pub use rules_choice::{HOUSE_RULE_CODES, RulesChoice};
pub use setup::{Player, Setup, Token};
pub use turn::{MoveStep, counting_note};
