//! The exact odds of a system: the chance of each balance and step of its sequence, carried from spin to spin.

use super::SystemPlan;
use crate::chance::TRACE;
use crate::roulette::Money;

/// Once the runs still going are this small a part of the rarer ending, they can change no figure's digits.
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
    /// Each balance that a run can end on, from the lowest, and its chance.
    pub finals: Vec<(Money, f64)>,
}

/// Works out [`SystemOdds`] a spin at a time, so that the caller can do other things in between.
#[derive(Clone, Debug)]
pub struct SystemCalculation {
    plan: SystemPlan,
    spins_left: u32,
    /// The chance that a run is still going, by its step in the sequence and then by the stakes in hand.
    going: Vec<Vec<f64>>,
    /// The chance that it has ended, by the stakes in hand.
    ended: Vec<f64>,
    reach: f64,
    bust: f64,
    stakes_bet: f64,
}

impl SystemCalculation {
    /// The state before the first spin.
    pub fn new(plan: SystemPlan) -> Self {
        let mut first = vec![0.0; plan.goal()];
        first[plan.plan.stakes_in_hand()] = 1.0;
        let ended = vec![0.0; plan.goal() * (plan.plan.bet().gain() as usize + 1)];
        Self {
            plan,
            spins_left: plan.spins,
            going: vec![first],
            ended,
            reach: 0.0,
            bust: 0.0,
            stakes_bet: 0.0,
        }
    }

    /// How many more times [`SystemCalculation::advance`] has work to do, at most.
    pub fn spins_left(&self) -> u32 {
        self.spins_left
    }

    /// Works out one more spin, if any is left.
    pub fn advance(&mut self) {
        if self.spins_left == 0 {
            return;
        }
        let (system, bet) = (self.plan.system, self.plan.plan.bet());
        let (win, gain) = (bet.chance(), bet.gain() as usize);
        let mut were_going = 0.0;
        for (step, chances) in std::mem::take(&mut self.going).iter().enumerate() {
            let (stakes, at_step) = (system.stakes(step), chances.iter().sum::<f64>());
            if at_step > 0.0 {
                were_going += at_step;
                self.stakes_bet += at_step * stakes as f64;
                // No run is going with fewer stakes in hand than it bets.
                self.carry(&chances[stakes..], 1.0 - win, 0, system.after_loss(step));
                self.carry(&chances[stakes..], win, stakes * (gain + 1), system.after_win(step));
            }
        }
        let is_settled = were_going <= NEGLIGIBLE * self.reach.min(self.bust);
        self.spins_left = if is_settled { 0 } else { self.spins_left - 1 };
    }

    /// Takes `share` of each of `chances` to `step`, the first with `fewest` stakes in hand and each of the
    /// others with one more.
    fn carry(&mut self, chances: &[f64], share: f64, fewest: usize, step: usize) {
        let (goal, next_bet) = (self.plan.goal(), self.plan.system.stakes(step));
        if self.going.len() <= step {
            self.going.resize(step + 1, vec![0.0; goal]);
        }
        let going = &mut self.going[step];
        for (held, &chance) in (fewest..).zip(chances).filter(|&(_, &chance)| chance > 0.0) {
            // A share of a chance near the smallest float would be a hundred times slower to sum, and then become 0.
            let is_trace = chance < 64.0 * TRACE;
            let add_to = |sum: &mut f64| *sum = if is_trace { sum.max(TRACE) } else { *sum + chance * share };
            if held >= goal {
                add_to(&mut self.reach);
                add_to(&mut self.ended[held]);
            } else if held < next_bet {
                add_to(&mut self.bust);
                add_to(&mut self.ended[held]);
            } else {
                add_to(&mut going[held]);
            }
        }
    }

    /// Works out any spins that are left, and gives the odds.
    pub fn finish(mut self) -> SystemOdds {
        while self.spins_left > 0 {
            self.advance();
        }
        for (held, chance) in self.going.iter().flat_map(|chances| chances.iter().enumerate()) {
            self.ended[held] += chance;
        }
        let possible = self.ended.iter().enumerate().filter(|&(_, &chance)| chance > 0.0);
        let finals: Vec<_> = possible.map(|(held, &chance)| (self.plan.balance(held), chance)).collect();
        let plan = self.plan.plan;
        let ahead = self.ended[plan.stakes_in_hand() + 1..].iter().sum::<f64>();
        SystemOdds {
            reach: self.reach.min(1.0),
            bust: self.bust.min(1.0),
            ahead: ahead.min(1.0),
            mean_final: finals.iter().map(|&(balance, chance)| balance as f64 * chance).sum(),
            mean_staked: self.stakes_bet * plan.stake() as f64,
            finals,
        }
    }
}
