//! Any table, described by its pockets, bets and gains.
//!
//! ```
//! use recreo::roulette::casino::{Sitting, Table};
//!
//! let table = Table::American;
//! let mut sitting = Sitting::new(table);
//! sitting.place(table.read_bet("0-00").expect("a bet"), 100)?;
//! sitting.place(table.read_bet("red").expect("a bet"), 500)?;
//! let spin = sitting.spin(table.read_pocket("00").expect("a pocket"))?;
//! assert_eq!((spin.won, spin.lost, spin.left), (1_700, 500, 101_200));
//! # Ok::<(), recreo::roulette::TableError>(())
//! ```

mod bet;
mod description;
mod group;
pub(super) mod odds;
mod pocket;
mod position;
mod simulation;
pub(super) mod sitting;
mod systems;
mod table;

pub use bet::Bet;
pub use group::Group;
pub use odds::Plan;
pub use pocket::Pocket;
pub use position::Position;
pub use simulation::Simulation;
pub use sitting::Sitting;
pub use systems::{
    Layout, LayoutError, LayoutPlan, MaxUnderFirstBet, Outcome, Steps, StepsError, System, SystemCalculation,
    SystemOdds, SystemPlan,
};
pub use table::Table;
