use thiserror::Error;

use super::{Layout, Outcome, System};
use crate::chance::Draws;
use crate::roulette::casino::Plan;
use crate::roulette::casino::odds::check_amounts;
use crate::roulette::{Money, PlanError};

/// A layout, what one of its stakes is worth, and the balances at which a player starts and leaves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LayoutPlan {
    layout: Layout,
    stake: Money,
    start: Money,
    target: Money,
}

impl LayoutPlan {
    /// Checks the amounts as [`Plan::new`] does. The player must be able to play the whole layout once.
    pub fn new(layout: Layout, stake: Money, start: Money, target: Money) -> Result<Self, PlanError> {
        check_amounts(stake, layout.stakes(), start, target)?;
        Ok(Self { layout, stake, start, target })
    }

    /// The layout, which names its table.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// What one stake is worth.
    pub fn stake(&self) -> Money {
        self.stake
    }

    /// What it takes to play the layout once.
    pub fn staked(&self) -> Money {
        self.stake * self.layout.stakes()
    }

    /// The balance at the start.
    pub fn start(&self) -> Money {
        self.start
    }

    /// The balance at which the player leaves.
    pub fn target(&self) -> Money {
        self.target
    }

    pub(super) fn stakes_in_hand(&self) -> usize {
        (self.start / self.stake) as usize
    }

    /// The fewest stakes in hand that reach the target.
    pub(super) fn goal(&self) -> usize {
        self.stakes_in_hand() + (self.target - self.start).div_ceil(self.stake) as usize
    }

    /// The balance with `held` stakes in hand.
    pub(super) fn balance(&self, held: usize) -> Money {
        held as Money * self.stake + self.start % self.stake
    }
}

impl From<Plan> for LayoutPlan {
    fn from(plan: Plan) -> Self {
        Self { layout: plan.bet().into(), stake: plan.stake(), start: plan.start(), target: plan.target() }
    }
}

/// A table's maximum is less than a system's first bet, which is this much.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error("the maximum is under the first bet, {0}")]
pub struct MaxUnderFirstBet(pub Money);

/// A layout, played by a system. Before each spin, and after the last, a run ends if it has reached the target, or
/// else is bust if it can't cover the system's next bet. Only [`SystemPlan::with_max`] limits a bet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SystemPlan {
    pub(super) plan: LayoutPlan,
    pub(super) system: System,
    pub(super) spins: u32,
    max: Money,
}

impl SystemPlan {
    /// Runs of at most `spins` spins, of a [`LayoutPlan`] or of a [`Plan`]'s one bet.
    pub fn new(plan: impl Into<LayoutPlan>, system: System, spins: u32) -> Self {
        Self { plan: plan.into(), system, spins, max: Money::MAX }
    }

    /// The same, at a table that takes at most `max` on a spin. A system whose next bet would pass it goes back
    /// to its first step.
    pub fn with_max(self, max: Money) -> Result<Self, MaxUnderFirstBet> {
        let first_bet = self.bet_at(0);
        if max < first_bet { Err(MaxUnderFirstBet(first_bet)) } else { Ok(Self { max, ..self }) }
    }

    /// The system that plays it.
    pub fn system(&self) -> System {
        self.system
    }

    /// The balance of each of `count` runs, at the start and after each spin. A seed gives each run the same
    /// pockets under every system.
    pub fn sample_runs(&self, seed: u64, count: usize) -> Vec<Vec<Money>> {
        let (plan, table) = (&self.plan, self.plan.layout.table());
        let nets: Vec<i64> = table.pockets().map(|pocket| plan.layout.net(pocket)).collect();
        let mut wheel = Draws::new(seed, table.pocket_count());
        let mut play = || {
            let spins: Vec<i64> = (0..self.spins).map(|_| nets[usize::from(wheel.next())]).collect();
            let (mut held, mut step) = (plan.stakes_in_hand(), 0);
            let mut balances = vec![plan.balance(held)];
            for net in spins {
                if held >= plan.goal() || held < self.stakes_at(step) {
                    break;
                }
                (held, step) = self.after_spin(held, step, net);
                balances.push(plan.balance(held));
            }
            balances
        };
        (0..count).map(|_| play()).collect()
    }

    /// The stakes that ride on a spin at `step`.
    pub(super) fn stakes_at(&self, step: usize) -> usize {
        self.system.multiple(step) * self.plan.layout.stakes() as usize
    }

    /// The stakes in hand and the step, after a spin on which the layout nets `net`. The player has covered the bet.
    pub(super) fn after_spin(&self, held: usize, step: usize, net: i64) -> (usize, usize) {
        let next = match net {
            1.. => self.system.step_after(step, Outcome::Win),
            0 => step,
            _ => self.system.step_after(step, Outcome::Loss),
        };
        let held = held as i64 + net * self.system.multiple(step) as i64;
        (held as usize, if self.bet_at(next) > self.max { 0 } else { next })
    }

    fn bet_at(&self, step: usize) -> Money {
        self.stakes_at(step) as Money * self.plan.stake
    }
}
