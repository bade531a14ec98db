//! Reading what people keep, and bringing its games into the history.

mod cards;
mod copies;
mod listing;
pub mod reading;
mod unread_line;
pub mod view;

pub use cards::{Import, ImportAction, LastImport};
pub use copies::find_copies;
pub use listing::{
    GameKey, ImportText, LeftOut, ListedGame, Listing, MAX_IMPORT_TEXT, check_import_length, check_new_games,
    date_order, new_games,
};
pub use unread_line::UnreadLine;
