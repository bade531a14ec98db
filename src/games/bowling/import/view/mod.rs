//! The import page.

mod adding;
mod columns;
mod defaults;
mod differences;
mod game_list;
mod page;
mod questions;
mod reports;
mod source;
mod use_preview;

pub use adding::LastImportNotice;
pub use page::ImportPage;
