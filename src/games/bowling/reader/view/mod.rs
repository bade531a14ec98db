//! The parts of reading that the scorekeeper and the import page share.

mod file;
mod last_text;
mod question;
mod unread_line;
mod vocabulary;

pub use file::{FILE_TYPES, FileHandle, FileStatus, use_file};
pub use last_text::{hand_over, last_text};
pub use question::{AnswerButton, QuestionBox};
pub use unread_line::UnreadLineMessage;
pub use vocabulary::vocabulary;
