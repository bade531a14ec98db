//! Betting systems. Money is counted in whole stakes here, as what is left over of one never changes.

use super::Plan;
use crate::chance::Draws;
use crate::roulette::Money;

/// A rule for how many stakes ride on each spin. Each starts on one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum System {
    /// Always one.
    Flat,
    /// Twice as many after a loss, and one after a win.
    Martingale,
    /// One more after a loss, and one fewer after a win.
    Dalembert,
    /// The next of 1, 1, 2, 3, 5… after a loss, and two places back after a win.
    Fibonacci,
    /// Twice as many after a win, and one after a loss or the third win running.
    Paroli,
}

impl System {
    /// Every system.
    pub const ALL: &[Self] = &[Self::Flat, Self::Martingale, Self::Dalembert, Self::Fibonacci, Self::Paroli];

    /// Its name in links.
    pub fn code(self) -> &'static str {
        match self {
            Self::Flat => "flat",
            Self::Martingale => "martingale",
            Self::Dalembert => "dalembert",
            Self::Fibonacci => "fibonacci",
            Self::Paroli => "paroli",
        }
    }

    /// The stakes that it bets at `step` of its sequence, which starts from 0.
    pub(super) fn stakes(self, step: usize) -> usize {
        match self {
            Self::Flat => 1,
            Self::Martingale | Self::Paroli => 1 << step,
            Self::Dalembert => step + 1,
            Self::Fibonacci => (0..step).fold((1, 1), |(this, next), _| (next, this + next)).0,
        }
    }

    pub(super) fn after_loss(self, step: usize) -> usize {
        match self {
            Self::Flat | Self::Paroli => 0,
            Self::Martingale | Self::Dalembert | Self::Fibonacci => step + 1,
        }
    }

    pub(super) fn after_win(self, step: usize) -> usize {
        match self {
            Self::Flat | Self::Martingale => 0,
            Self::Dalembert => step.saturating_sub(1),
            Self::Fibonacci => step.saturating_sub(2),
            Self::Paroli => (step + 1) % 3,
        }
    }
}

/// A plan's bet, played by a system. Before each spin, and after the last, a run ends if it has reached the
/// target, or else is bust if it can't cover the system's next bet. The table's limit doesn't bind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SystemPlan {
    pub(super) plan: Plan,
    pub(super) system: System,
    pub(super) spins: u32,
}

impl SystemPlan {
    /// Runs of at most `spins` spins.
    pub fn new(plan: Plan, system: System, spins: u32) -> Self {
        Self { plan, system, spins }
    }

    /// The balance of each of `count` runs, at the start and after each spin. A seed gives each run the same
    /// pockets under every system.
    pub fn sample_runs(&self, seed: u64, count: usize) -> Vec<Vec<Money>> {
        let (bet, system) = (self.plan.bet(), self.system);
        let mut wheel = Draws::new(seed, bet.table().pocket_count());
        let mut play = || {
            let pockets: Vec<_> = (0..self.spins).map(|_| bet.table().pocket_at(wheel.next())).collect();
            let (mut held, mut step) = (self.plan.stakes_in_hand(), 0);
            let mut balances = vec![self.balance(held)];
            for pocket in pockets {
                let stakes = system.stakes(step);
                if held >= self.goal() || held < stakes {
                    break;
                }
                (held, step) = if bet.covers(pocket) {
                    (held + stakes * bet.gain() as usize, system.after_win(step))
                } else {
                    (held - stakes, system.after_loss(step))
                };
                balances.push(self.balance(held));
            }
            balances
        };
        (0..count).map(|_| play()).collect()
    }

    /// The fewest stakes in hand that reach the target.
    pub(super) fn goal(&self) -> usize {
        self.plan.stakes_in_hand() + self.plan.stakes_to_gain()
    }

    /// The balance with `held` stakes in hand.
    pub(super) fn balance(&self, held: usize) -> Money {
        held as Money * self.plan.stake() + self.plan.start() % self.plan.stake()
    }
}
