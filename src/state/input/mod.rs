//! Text that comes from outside: links, typed values, and the cells of a spreadsheet.

pub mod cell_text;
pub mod link;
pub mod simulation;
pub mod value;
