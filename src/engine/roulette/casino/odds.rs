use thiserror::Error;

use super::{Bet, Table};
use crate::chance::TRACE;
use crate::roulette::Money;

/// The same stake on the same bet every spin, until the balance reaches a target or is less than the stake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    bet: Bet,
    stake: Money,
    start: Money,
    target: Money,
}

/// Why some amounts don't make a plan.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum PlanError {
    /// The stakes of a spin are zero, or more than the start.
    #[error("the stake can't be placed")]
    StakeOverStart,
    /// The stakes of a spin are more than [`Table::LIMIT`].
    #[error("the stake is over the table's limit")]
    StakeOverLimit,
    /// The target is not above the start.
    #[error("the target is not above the start")]
    TargetTooLow,
    /// The target is more than [`Plan::MAX_STAKES`] stakes.
    #[error("the target is too far")]
    TargetTooFar,
}

/// Checks a plan that puts `count` stakes on a spin.
pub(super) fn check_amounts(
    stake: Money,
    count: Money,
    start: Money,
    target: Money,
) -> Result<(), PlanError> {
    let staked = stake.saturating_mul(count);
    if staked > Table::LIMIT {
        Err(PlanError::StakeOverLimit)
    } else if staked == 0 || staked > start {
        Err(PlanError::StakeOverStart)
    } else if target > stake * Plan::MAX_STAKES {
        Err(PlanError::TargetTooFar)
    } else if target <= start {
        Err(PlanError::TargetTooLow)
    } else {
        Ok(())
    }
}

/// How a plan turns out.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Odds {
    /// The chance of reaching the target.
    pub reach: f64,
    /// The mean number of spins, however it ends.
    pub mean_spins: f64,
}

/// A stretch of play that lasts until the balance has fallen by some stakes, or has reached the target.
#[derive(Clone, Copy)]
struct Descent {
    escapes: f64,
    /// `1 - escapes`, kept apart so that no subtraction costs a tiny chance its digits.
    falls: f64,
    spins: f64,
}

impl Descent {
    const NONE: Self = Self { escapes: 0.0, falls: 1.0, spins: 0.0 };
    const ESCAPED: Self = Self { escapes: 1.0, falls: 0.0, spins: 0.0 };

    fn then(self, next: &Self) -> Self {
        Self {
            escapes: self.escapes + self.falls * next.escapes,
            falls: self.falls * next.falls,
            spins: self.spins + self.falls * next.spins,
        }
    }
}

impl Plan {
    /// The highest target, in stakes.
    pub const MAX_STAKES: Money = 10_000;

    /// Checks the amounts against each other and the limits.
    pub fn new(bet: Bet, stake: Money, start: Money, target: Money) -> Result<Self, PlanError> {
        check_amounts(stake, 1, start, target)?;
        Ok(Self { bet, stake, start, target })
    }

    /// The bet, which names its table.
    pub fn bet(&self) -> Bet {
        self.bet
    }

    /// What is staked on each spin.
    pub fn stake(&self) -> Money {
        self.stake
    }

    /// The balance at the start.
    pub fn start(&self) -> Money {
        self.start
    }

    /// The balance at which the player leaves.
    pub fn target(&self) -> Money {
        self.target
    }

    /// How many stakes must be gained to reach the target.
    pub fn stakes_to_gain(&self) -> usize {
        (self.target - self.start).div_ceil(self.stake) as usize
    }

    /// The exact odds.
    pub fn odds(&self) -> Odds {
        let whole = self.until_broke()[self.stakes_to_gain()];
        Odds { reach: whole.escapes.max(TRACE), mean_spins: whole.spins }
    }

    /// The chance that the balance peaks at each number of stakes above the start. The last entry, at
    /// [`Plan::stakes_to_gain`], is that of reaching the target.
    pub fn peaks(&self) -> Vec<f64> {
        let until_broke = self.until_broke();
        let mut chances = vec![1.0];
        for gain in 1..=self.stakes_to_gain() {
            let at_least = until_broke[gain].escapes;
            chances[gain - 1] =
                if self.can_peak_at(gain - 1) { (chances[gain - 1] - at_least).max(TRACE) } else { 0.0 };
            chances.push(at_least.max(TRACE));
        }
        chances
    }

    /// A peak above the start comes from a win with at least one stake in hand.
    fn can_peak_at(&self, gained: usize) -> bool {
        gained == 0 || self.stakes_in_hand() + gained > self.bet.gain() as usize
    }

    fn stakes_in_hand(&self) -> usize {
        (self.start / self.stake) as usize
    }

    /// The fall of all the stakes in hand, from each number of stakes short of the target.
    ///
    /// The balance only ever falls a stake at a time, so going broke is one such fall after another. With the single
    /// falls in blocks of that many, each stretch is the end of one block and the start of the next.
    fn until_broke(&self) -> Vec<Descent> {
        let (falls, in_hand) = (self.single_falls(), self.stakes_in_hand());
        let (mut block_ends, mut block_starts) = (falls.clone(), vec![Descent::NONE; falls.len() + 1]);
        for next in (1..falls.len()).rev().filter(|next| next % in_hand != 0) {
            block_ends[next - 1] = falls[next - 1].then(&block_ends[next]);
        }
        for end in (1..=falls.len()).filter(|end| end % in_hand != 0) {
            block_starts[end] = block_starts[end - 1].then(&falls[end - 1]);
        }
        block_ends.iter().zip(&block_starts[in_hand..]).map(|(end, start)| end.then(start)).collect()
    }

    /// The fall of one stake, from each number of stakes short of the target.
    fn single_falls(&self) -> Vec<Descent> {
        let (win, gain) = (self.bet.chance(), self.bet.gain() as usize);
        let mut falls = vec![Descent::ESCAPED];
        for short_by in 1..self.stakes_to_gain() + self.stakes_in_hand() {
            // After a win, the balance either escapes or falls back to here, where it all starts again.
            let detour = falls[short_by.saturating_sub(gain)..].iter().fold(Descent::NONE, Descent::then);
            let moves_on = (1.0 - win) + win * detour.escapes;
            falls.push(Descent {
                escapes: win * detour.escapes / moves_on,
                falls: (1.0 - win) / moves_on,
                spins: (1.0 + win * detour.spins) / moves_on,
            });
        }
        falls
    }
}
