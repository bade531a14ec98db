//! Roulette: its tables, a sitting, exact odds and simulations.
//!
//! [`casino`] is the engine, and serves every table. The types here are a simpler way in to the two tables of
//! twelve numbers, and leave the settling and the odds to it.
//!
//! ```
//! use recreo::roulette::{Number, Sitting, Table};
//!
//! let mut sitting = Sitting::new(Table::House);
//! sitting.place("7-8".parse()?, 10_000)?;
//! let spin = sitting.spin(Number::new(8).expect("a pocket"))?;
//! assert_eq!((spin.won, spin.lost, spin.left), (10_000, 0, 110_000));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod casino;
mod twelve;

pub use casino::odds::{Odds, PlanError};
pub use casino::sitting::{Settlement, State, TableError};
pub use twelve::{Bet, BetError, Number, Plan, Position, Simulation, Sitting, Table};

/// Play money, in whole units.
pub type Money = u64;
