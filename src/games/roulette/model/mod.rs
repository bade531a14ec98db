//! What roulette keeps, and what follows from it.

mod bets;
mod buttons;
mod ledger;
mod odds;
mod plan_form;
mod preferences;
mod refusal;
mod save;
mod systems;
mod turn;

#[cfg(test)]
mod tests;

pub use bets::{Bets, chips_of};
pub use buttons::{MainButton, UsableShortcuts};
pub use ledger::{Action, Ledger, MAX_SPINS, Spin, Spins, Stake, Totals, has_twelve_numbers, net_of};
pub use odds::{ExactOdds, kinds_of_bet};
pub use plan_form::{FormError, PlanField, PlanForm};
pub use preferences::Preferences;
pub use refusal::{Amounts, Refusal};
pub use systems::{
    Comparison, ComparisonInProgress, Lowered, SystemResult, Verdict, final_bars, largest_bet, plan_at_table,
};
pub use turn::{BOUNCE, CHIP, SpinStep};
