//! The import page.

mod adding;
mod game_list;
mod page;
mod reports;
mod source;
mod unread_line;

pub use page::ImportPage;
pub use source::{FILE_TYPES, MAX_FILE_BYTES, hand_over};
pub use unread_line::UnreadLineMessage;
