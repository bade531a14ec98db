//! The import page.

mod adding;
mod columns;
mod defaults;
mod file;
mod game_list;
mod page;
mod question;
mod questions;
mod reports;
mod source;
mod unread_line;
mod use_preview;
mod vocabulary;

pub use adding::LastImportNotice;
pub use file::{FILE_TYPES, FileStatus, use_file};
pub use page::ImportPage;
pub use unread_line::UnreadLineMessage;
pub use use_preview::hand_over;
pub use vocabulary::vocabulary;
