//! The figures of the page of betting systems, and the ways to it.

mod comparison;
mod from_table;
mod verdict;

#[cfg(test)]
mod tests;

pub use comparison::{Comparison, ComparisonInProgress, SystemResult, final_bars};
pub use from_table::{Lowered, largest_bet, plan_at_table};
pub use verdict::Verdict;
