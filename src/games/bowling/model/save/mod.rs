//! The saved forms of the open card and of the closed ones. docs/saves.md describes them.

mod balls;
mod card;
mod scorer;
mod version1;

use std::rc::Rc;

use card::CardSave;
pub use scorer::ScorerSave;

use crate::state::format::{LATEST_TIME, Migration};

/// A closed card holds its unreadable lines itself.
pub type ClosedCardSave = CardSave<Rc<String>>;

pub const SCORER_MIGRATIONS: &[Migration] = &[version1::upgrade_scorer];
pub const HISTORY_MIGRATIONS: &[Migration] = &[version1::upgrade_history];

/// Times and ids count up from the last one, so a saved one must leave them room.
fn leaves_room(time: u64) -> bool {
    time < LATEST_TIME / 2
}

/// What has its default value is left out of a save, since there may be thousands of cards.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
