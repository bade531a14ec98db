//! The two tables of twelve numbers, with types that can hold nothing else.

mod bet;
mod plan;
mod simulation;
mod sitting;
mod table;

pub use bet::{Bet, BetError, Number, Position};
pub use plan::Plan;
pub use simulation::Simulation;
pub use sitting::Sitting;
pub use table::Table;
