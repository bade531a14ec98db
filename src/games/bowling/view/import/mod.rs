//! The import page.

mod adding;
mod calendar;
mod game_list;
mod page;
mod reports;
mod source;

pub use page::ImportPage;
pub use source::{FILE_TYPES, MAX_FILE_BYTES, hand_over};
