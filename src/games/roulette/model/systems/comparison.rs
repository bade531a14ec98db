use std::rc::Rc;

use recreo::roulette::Money;
use recreo::roulette::casino::{
    LayoutPlan, MaxUnderFirstBet, Steps, System, SystemCalculation, SystemOdds, SystemPlan,
};

const MOST_BARS: Money = 50;
/// The share of runs, at the top, that the last bar may take in so as not to stretch the chart.
const TAIL: f64 = 1e-4;

/// A layout, and the systems that play it: the five, and then any of the player's own.
#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    pub plan: LayoutPlan,
    pub spins: u32,
    pub own: Option<Steps>,
    pub max: Option<Money>,
    systems: Vec<SystemPlan>,
}

impl Comparison {
    pub const DEFAULT_SPINS: u32 = 200;
    pub const MAX_SPINS: u32 = 2_000;

    /// A maximum that is too low is refused with the largest first bet.
    pub fn new(
        plan: LayoutPlan,
        spins: u32,
        own: Option<Steps>,
        max: Option<Money>,
    ) -> Result<Self, MaxUnderFirstBet> {
        let play = |system| SystemPlan::new(plan.clone(), system, spins).with_max(max.unwrap_or(Money::MAX));
        let own_plan = own.map(|steps| play(System::Own(steps))).transpose()?;
        let mut systems = System::ALL.iter().copied().map(play).collect::<Result<Vec<_>, _>>()?;
        systems.extend(own_plan);
        Ok(Self { plan, spins, own, max, systems })
    }

    pub fn systems(&self) -> &[SystemPlan] {
        &self.systems
    }
}

impl From<LayoutPlan> for Comparison {
    fn from(plan: LayoutPlan) -> Self {
        Self::new(plan, Self::DEFAULT_SPINS, None, None).expect("only a maximum can be refused")
    }
}

/// How a system turns out. Its odds list up to 360,000 balances, so they are shared and not compared.
#[derive(Clone, Debug)]
pub struct SystemResult {
    pub system: System,
    pub odds: Rc<SystemOdds>,
}

impl PartialEq for SystemResult {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.odds, &other.odds)
    }
}

/// The odds of every system, being worked out.
pub struct ComparisonInProgress {
    spins: u32,
    calculations: Vec<(System, SystemCalculation)>,
    results: Vec<SystemResult>,
}

impl ComparisonInProgress {
    pub fn new(comparison: &Comparison) -> Self {
        let start = |plan: &SystemPlan| (plan.system(), SystemCalculation::new(plan.clone()));
        Self {
            spins: comparison.spins,
            calculations: comparison.systems.iter().map(start).collect(),
            results: Vec::new(),
        }
    }

    /// Does a little more, and returns whether all is done. The systems keep to one spin, so that progress is even.
    pub fn advance(&mut self) -> bool {
        let calculations = self.calculations.iter_mut().map(|(_, calculation)| calculation);
        match calculations.max_by_key(|calculation| calculation.spins_left()) {
            Some(furthest_behind) if furthest_behind.spins_left() > 0 => furthest_behind.advance(),
            Some(_) => {
                let (system, calculation) = self.calculations.remove(0);
                self.results.push(SystemResult { system, odds: calculation.finish().into() });
            }
            None => {}
        }
        self.calculations.is_empty()
    }

    pub fn spins_done(&self) -> u32 {
        self.spins
            - self.calculations.iter().map(|(_, calculation)| calculation.spins_left()).max().unwrap_or(0)
    }

    /// In the order of [`Comparison::systems`], once all are known.
    pub fn results(&self) -> Option<Vec<SystemResult>> {
        self.calculations.is_empty().then(|| self.results.clone())
    }
}

/// The chances of the final balances, in bars of a round width: each one's lowest balance, and its chance.
pub fn final_bars(plan: &LayoutPlan, finals: &[(Money, f64)]) -> Vec<(Money, f64)> {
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
