//! Roulette: its tables, a sitting, exact odds and simulations. [`casino`] serves every table, those of twelve
//! numbers included, and has an example.

pub mod casino;

pub use casino::odds::{Odds, PlanError};
pub use casino::sitting::{Settlement, State, TableError};

/// Play money, in whole units.
pub type Money = u64;
