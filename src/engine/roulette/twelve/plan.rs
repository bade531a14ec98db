use super::{Bet, Table};
use crate::roulette::{Money, Odds, PlanError, casino};

/// The same stake on the same bet every spin, until the balance reaches a target or is less than the stake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    table: Table,
    bet: Bet,
    pub(super) general: casino::Plan,
}

impl Plan {
    /// The highest target, in stakes.
    pub const MAX_STAKES: Money = casino::Plan::MAX_STAKES;

    /// Checks the amounts against each other and the limits.
    pub fn new(table: Table, bet: Bet, stake: Money, start: Money, target: Money) -> Result<Self, PlanError> {
        Ok(Self { table, bet, general: casino::Plan::new(bet.made_at(table), stake, start, target)? })
    }

    /// The table.
    pub fn table(&self) -> Table {
        self.table
    }

    /// The bet.
    pub fn bet(&self) -> Bet {
        self.bet
    }

    /// What is staked on each spin.
    pub fn stake(&self) -> Money {
        self.general.stake()
    }

    /// The balance at the start.
    pub fn start(&self) -> Money {
        self.general.start()
    }

    /// The balance at which the player leaves.
    pub fn target(&self) -> Money {
        self.general.target()
    }

    /// How many stakes must be gained to reach the target.
    pub fn stakes_to_gain(&self) -> usize {
        self.general.stakes_to_gain()
    }

    /// The exact odds.
    pub fn odds(&self) -> Odds {
        self.general.odds()
    }

    /// The chance that the balance peaks at each number of stakes above the start. The last entry, at
    /// [`Plan::stakes_to_gain`], is that of reaching the target.
    pub fn peaks(&self) -> Vec<f64> {
        self.general.peaks()
    }
}
