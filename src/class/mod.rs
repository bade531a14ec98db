//! The page for a programming class. It builds on the library's `class`, and on no game's pages.

mod assignment;
mod output;
mod summary;
pub mod view;

#[cfg(test)]
mod tests;

pub use assignment::{Assignment, game_link, read_size};
pub use output::{MAX_BYTES, MAX_FILES, MarkedOutput, MarkedOutputs, Output, Unmarked};
pub use summary::ClassSummary;
