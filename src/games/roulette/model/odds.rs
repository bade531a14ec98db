//! The figures of the odds page.

use std::ops::Range;

use recreo::roulette::casino::{self, Bet, Plan, Table};
use recreo::roulette::{Money, Odds};

use crate::state::simulation::Simulation;

/// The other stakes that are compared, as parts of the starting money.
const PARTS: [Money; 9] = [500, 200, 100, 50, 20, 10, 5, 2, 1];
const MOST_BARS: usize = 40;

/// A bet on each number of pockets that `table` allows, from the fewest.
pub fn kinds_of_bet(table: Table) -> impl Iterator<Item = Bet> {
    table.bets().chunk_by(|a, b| a.size() == b.size()).map(|bets| bets[0])
}

#[derive(Debug, PartialEq)]
pub struct ExactOdds {
    pub plan: Plan,
    pub odds: Odds,
    /// [`Plan::peaks`].
    pub peaks: Vec<f64>,
    /// The same plan with other stakes, from the smallest.
    pub by_stake: Vec<(Money, Odds)>,
}

impl ExactOdds {
    pub fn compute(&plan: &Plan) -> Self {
        let mut stakes: Vec<Money> =
            PARTS.iter().map(|parts| plan.start() / parts).chain([plan.stake()]).collect();
        stakes.sort_unstable();
        stakes.dedup();
        let with_stake = |stake| Plan::new(plan.bet(), stake, plan.start(), plan.target()).ok();
        let by_stake =
            stakes.into_iter().filter_map(with_stake).map(|plan| (plan.stake(), plan.odds())).collect();
        Self { plan, odds: plan.odds(), peaks: plan.peaks(), by_stake }
    }

    /// The bars of the chart of peaks: each one's lowest balance, and its entries of `peaks`. The last is
    /// for the sittings that reach the target.
    pub fn peak_bars(&self) -> impl Iterator<Item = (Money, Range<usize>)> {
        let (plan, target) = (self.plan, self.plan.stakes_to_gain());
        let width = target.div_ceil(MOST_BARS);
        let short_of_target = (0..target).step_by(width).map(move |first| first..target.min(first + width));
        let balance = move |gained: usize| plan.target().min(plan.start() + gained as Money * plan.stake());
        short_of_target.chain(Some(target..target + 1)).map(move |entries| (balance(entries.start), entries))
    }
}

impl Simulation for casino::Simulation {
    type Subject = Plan;

    fn start(plan: Plan, seed: u64, runs: u64) -> Self {
        Self::new(plan, seed, runs)
    }

    fn advance(&mut self, steps: u32) -> bool {
        self.advance(steps)
    }

    fn runs(&self) -> u64 {
        self.runs()
    }
}
