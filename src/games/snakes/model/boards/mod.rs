//! Boards: as text, in the editor, and drawn at random.

mod drawing;
mod own_board;
pub(super) mod surprise;
mod text;
mod winding;

pub use drawing::{BoardAction, BoardEdit, Drawing};
pub use own_board::{OwnBoard, Tap, is_named};
pub use surprise::Length;
pub use text::read_board;
pub use winding::cell;
