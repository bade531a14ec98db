//! A twelve-number roulette: the table, a sitting, its exact odds and its simulation.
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

mod bet;
mod odds;
mod simulation;
mod sitting;
mod table;

pub use bet::{Bet, BetError, Number, Position};
pub use odds::{Odds, Plan, PlanError};
pub use simulation::Simulation;
pub use sitting::{Settlement, Sitting, State, TableError};
pub use table::Table;

/// Play money, in whole units.
pub type Money = u64;
