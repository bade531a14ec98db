//! Dates as people write them, and what has to be asked before they are days.

mod calendar;
mod written;

pub use calendar::{Calendar, DateAnswers, DateQuestion, Season};
pub use written::{DateOrder, WrittenDate};
pub(super) use written::{YearForm, find, from_serial};
