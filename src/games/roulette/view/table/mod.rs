//! The shape of a table, for the felt and for pictures of it.

mod drawing;
mod geometry;

pub use drawing::TableDrawing;
pub use geometry::{Area, boxes_of, has_box, is_column};
