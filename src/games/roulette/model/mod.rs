//! What roulette keeps, and what follows from it.

mod bets;
mod buttons;
mod comparison;
mod ledger;
mod odds;
mod plan_form;
mod refusal;
mod save;
mod turn;

#[cfg(test)]
mod tests;

pub use buttons::{MainButton, UsableShortcuts};
pub use comparison::{Comparison, ComparisonInProgress, final_bars};
pub use ledger::{Action, Ledger, MAX_SPINS, Spin, Spins, Stake, Totals, has_twelve_numbers, net_of};
pub use odds::{ExactOdds, kinds_of_bet};
pub use plan_form::{FormError, PlanField, PlanForm};
pub use refusal::{Amounts, Refusal};
pub use turn::{BOUNCE, CHIP, SpinStep};
