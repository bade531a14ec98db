//! The saved forms of the open card and of the history. docs/saves.md describes them.

mod balls;
mod filed_card;
mod scorer;
mod version1;

pub use filed_card::FiledCardSave;
pub use scorer::ScorerSave;

use crate::state::format::{LATEST_TIME, Migration};

pub const MIGRATIONS: &[Migration] = &[version1::add_ids_and_share_texts];

/// Times and ids count up from the last one, so a saved one must leave them room.
fn leaves_room(time: u64) -> bool {
    time < LATEST_TIME / 2
}
