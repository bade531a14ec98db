//! The exact odds of a system: the chance of each balance and step of its sequence, carried from spin to spin.

use std::mem::take;
use std::ops::Range;

use super::SystemPlan;
use crate::chance::TRACE;
use crate::roulette::Money;

/// Chances are kept as parts of this, and not of 1, so that none that matters comes near the smallest floats. Those
/// are a hundred times slower to sum, and then become 0.
const CERTAIN: f64 = 1e200;
/// Any smaller part of [`CERTAIN`] is raised to this, so that only the impossible is 0.
const LEAST: f64 = 1e-200;
/// Runs that are this small a part of the rarer ending can change no figure's digits, even all together.
const NEGLIGIBLE: f64 = 1e-20;

/// How a system turns out.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SystemOdds {
    /// The chance of reaching the target.
    pub reach: f64,
    /// The chance of being unable to cover the next bet.
    pub bust: f64,
    /// The chance of ending above the start, however the run ends.
    pub ahead: f64,
    /// The mean balance at the end.
    pub mean_final: f64,
    /// The mean of all that a run stakes.
    pub mean_staked: f64,
    /// The mean number of spins of the runs that go bust, if any do.
    pub mean_spins_to_bust: Option<f64>,
    /// Each balance that a run can end on, from the lowest, and its chance.
    pub finals: Vec<(Money, f64)>,
}

/// The chance that a run is still going at one step of the sequence, by the stakes in hand.
#[derive(Clone, Debug, Default)]
struct Row {
    /// Empty until a run comes to this step.
    chances: Vec<f64>,
    /// Every chance outside this is 0.
    held: Range<usize>,
}

impl Row {
    fn add(&mut self, fewest: usize, chances: &[f64], share: f64) {
        let end = fewest + chances.len();
        self.chances.resize(self.chances.len().max(end), 0.0);
        let known = if self.held.is_empty() { fewest..end } else { self.held.clone() };
        self.held = known.start.min(fewest)..known.end.max(end);
        for (sum, chance) in self.chances[fewest..end].iter_mut().zip(chances) {
            *sum += chance * share;
        }
    }
}

/// Works out [`SystemOdds`] a little at a time, so that the caller can do other things in between.
#[derive(Clone, Debug)]
pub struct SystemCalculation {
    plan: SystemPlan,
    /// Each net of the layout, and its chance.
    nets: Vec<(i64, f64)>,
    spins_left: u32,
    /// By step, the runs that have yet to play the spin that is being worked out, and those that have played it.
    waiting: Vec<Row>,
    going: Vec<Row>,
    /// The runs that have ended, at any step.
    ended: Row,
    reach: f64,
    bust: f64,
    /// These are summed over all runs, each by its chance.
    stakes_bet: f64,
    spins_to_bust: f64,
}

impl SystemCalculation {
    /// The state before the first spin.
    pub fn new(plan: SystemPlan) -> Self {
        let (layout, in_hand) = (plan.plan.layout(), plan.plan.stakes_in_hand());
        let pockets = f64::from(layout.table().pocket_count());
        let nets = layout.nets().into_iter().map(|(net, count)| (net, f64::from(count) / pockets)).collect();
        let mut calculation = Self {
            spins_left: plan.spins,
            plan,
            nets,
            waiting: Vec::new(),
            going: Vec::new(),
            ended: Row::default(),
            reach: 0.0,
            bust: 0.0,
            stakes_bet: 0.0,
            spins_to_bust: 0.0,
        };
        calculation.carry(&[CERTAIN], 1.0, in_hand, 0);
        calculation
    }

    /// How many spins are still to be worked out, the one that is under way included.
    pub fn spins_left(&self) -> u32 {
        self.spins_left + u32::from(!self.waiting.is_empty())
    }

    /// Does a little more, if any spin is left: one spin of the runs that are at one step.
    pub fn advance(&mut self) {
        if self.waiting.is_empty() && self.spins_left > 0 {
            self.waiting = take(&mut self.going);
            self.spins_left = if self.waiting.is_empty() { 0 } else { self.spins_left - 1 };
        }
        let Some(mut row) = self.waiting.pop() else { return };
        self.end_negligible_runs(&mut row);
        let (step, fewest, chances) = (self.waiting.len(), row.held.start, &mut row.chances[row.held]);
        if chances.is_empty() {
            return;
        }
        let mut at_step = 0.0;
        for chance in &mut *chances {
            if *chance < LEAST && *chance > 0.0 {
                *chance = LEAST;
            }
            at_step += *chance;
        }
        self.stakes_bet += at_step * self.plan.stakes_at(step) as f64;
        for (net, share) in self.nets.clone() {
            let (fewest, step) = self.plan.after_spin(fewest, step, net);
            self.carry(chances, share, fewest, step);
        }
    }

    /// Stops such runs where they are, from both ends of the row. That bounds the work of a long sequence.
    fn end_negligible_runs(&mut self, row: &mut Row) {
        let (negligible, all) = (NEGLIGIBLE * self.reach.min(self.bust), row.held.clone());
        let first = all.clone().find(|&held| row.chances[held] > negligible).unwrap_or(all.end);
        let end =
            (first..all.end).rfind(|&held| row.chances[held] > negligible).map_or(first, |last| last + 1);
        for held in [all.start..first, end..all.end] {
            self.ended.add(held.start, &row.chances[held], 1.0);
        }
        row.held = first..end;
    }

    /// Takes `share` of each of `chances` to `step`, the first with `fewest` stakes in hand and each of the
    /// others with one more.
    fn carry(&mut self, chances: &[f64], share: f64, fewest: usize, step: usize) {
        let index_of = |held: usize| held.saturating_sub(fewest).min(chances.len());
        let (short, reached) = chances.split_at(index_of(self.plan.plan.goal()));
        let (bust, going) = short.split_at(index_of(self.plan.stakes_at(step)).min(short.len()));

        let (reach_chance, bust_chance) = (reached.iter().sum::<f64>(), bust.iter().sum::<f64>());
        self.reach += reach_chance * share;
        self.bust += bust_chance * share;
        self.spins_to_bust += bust_chance * share * f64::from(self.plan.spins - self.spins_left);
        self.ended.add(fewest, bust, share);
        self.ended.add(fewest + short.len(), reached, share);
        if !going.is_empty() {
            self.going.resize(self.going.len().max(step + 1), Row::default());
            self.going[step].add(fewest + bust.len(), going, share);
        }
    }

    /// Works out any spins that are left, and gives the odds.
    pub fn finish(mut self) -> SystemOdds {
        while self.spins_left() > 0 {
            self.advance();
        }
        for row in self.going {
            self.ended.add(0, &row.chances, 1.0);
        }
        let (plan, ended) = (self.plan.plan, self.ended.chances);
        let as_chance = |part: f64| if part > 0.0 { (part / CERTAIN).clamp(TRACE, 1.0) } else { 0.0 };
        let possible = ended.iter().enumerate().filter(|&(_, &part)| part > 0.0);
        let finals: Vec<_> = possible.map(|(held, &part)| (plan.balance(held), as_chance(part))).collect();
        SystemOdds {
            reach: as_chance(self.reach),
            bust: as_chance(self.bust),
            ahead: as_chance(ended.iter().skip(plan.stakes_in_hand() + 1).sum()),
            mean_final: finals.iter().map(|&(balance, chance)| balance as f64 * chance).sum(),
            mean_staked: self.stakes_bet / CERTAIN * plan.stake() as f64,
            mean_spins_to_bust: (self.bust > 0.0).then(|| self.spins_to_bust / self.bust),
            finals,
        }
    }
}
