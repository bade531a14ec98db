//! The figures of the page of betting systems.

use recreo::roulette::Money;
use recreo::roulette::casino::{Plan, System, SystemCalculation, SystemOdds, SystemPlan};

const MOST_BARS: Money = 50;
/// The share of runs, at the top, that the last bar may take in so as not to stretch the chart.
const TAIL: f64 = 1e-4;

/// A plan that each of the systems is to play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Comparison {
    pub plan: Plan,
    pub spins: u32,
}

impl Comparison {
    pub const MAX_SPINS: u32 = 2_000;

    pub fn with_system(self, system: System) -> SystemPlan {
        SystemPlan::new(self.plan, system, self.spins)
    }
}

/// The odds of every system, being worked out.
pub struct ComparisonInProgress {
    spins: u32,
    calculations: Vec<SystemCalculation>,
}

impl ComparisonInProgress {
    pub fn new(comparison: Comparison) -> Self {
        let start = |&system| SystemCalculation::new(comparison.with_system(system));
        Self { spins: comparison.spins, calculations: System::ALL.iter().map(start).collect() }
    }

    /// Works out one more spin of each system, and returns whether that was the last.
    pub fn advance(&mut self) -> bool {
        self.calculations.iter_mut().for_each(SystemCalculation::advance);
        self.spins_done() == self.spins
    }

    pub fn spins_done(&self) -> u32 {
        self.spins - self.calculations.iter().map(SystemCalculation::spins_left).max().unwrap_or(0)
    }

    /// The odds, in the order of [`System::ALL`].
    pub fn finish(&self) -> Vec<SystemOdds> {
        self.calculations.iter().cloned().map(SystemCalculation::finish).collect()
    }
}

/// The chances of the final balances, in bars of a round width: each one's lowest balance, and its chance.
pub fn final_bars(plan: &Plan, finals: &[(Money, f64)]) -> Vec<(Money, f64)> {
    let mut above = 0.0;
    let below_tail = finals.iter().rev().find(|(_, chance)| {
        above += chance;
        above > TAIL
    });
    let top = below_tail.map_or(0, |&(balance, _)| balance).max(plan.target());
    let round_widths = (0..).flat_map(|power| [2, 4, 10].map(|stakes| stakes * Money::pow(10, power)));
    // An even number of stakes, since even-money bets reach only every other balance.
    let width = round_widths.map(|stakes| stakes * plan.stake()).find(|width| top / width <= MOST_BARS);
    let width = width.expect("the widths have no end");
    let mut bars: Vec<_> = (0..=top / width).map(|bar| (bar * width, 0.0)).collect();
    for &(balance, chance) in finals {
        bars[(balance.min(top) / width) as usize].1 += chance;
    }
    bars
}
