//! What roulette keeps, and what follows from it.

mod ledger;
mod odds;
mod plan_form;
mod refusal;
mod save;

#[cfg(test)]
mod tests;

pub use ledger::{Action, Ledger, MAX_SPINS, Spin, Spins, Stake};
pub use odds::{ExactOdds, kinds_of_bet};
pub use plan_form::{PlanField, PlanForm};
pub use refusal::Refusal;
