use super::{Plan, Sitting};
use crate::chance::{Draws, Estimate};

/// Many sittings that follow a plan through [`Sitting::spin`]. A seed always gives the same sittings,
/// however the work is sliced.
#[derive(Clone, Debug)]
pub struct Simulation {
    plan: Plan,
    sitting: Sitting,
    wheel: Draws,
    wanted: u64,
    runs: u64,
    spins_in_sitting: u64,
    spins: u64,
    by_peak: Vec<u64>,
}

impl Simulation {
    /// Prepares `runs` sittings.
    pub fn new(plan: Plan, seed: u64, runs: u64) -> Self {
        let table = plan.bet().table();
        let sitting = Sitting::with_balance(table, plan.start());
        let (wheel, by_peak) = (Draws::new(seed, table.pocket_count()), vec![0; plan.stakes_to_gain() + 1]);
        Self { plan, sitting, wheel, wanted: runs, runs: 0, spins_in_sitting: 0, spins: 0, by_peak }
    }

    /// Plays at most `spins` spins, stopping in mid-sitting if need be. Returns whether all are done.
    pub fn advance(&mut self, mut spins: u32) -> bool {
        let plan = self.plan;
        while spins > 0 && self.runs < self.wanted {
            spins -= 1;
            if self.sitting.balance() < plan.target() && self.sitting.place(plan.bet(), plan.stake()).is_ok()
            {
                _ = self.sitting.spin(plan.bet().table().pocket_at(self.wheel.next()));
                self.spins_in_sitting += 1;
            } else {
                let gained = (self.sitting.peak() - plan.start()) / plan.stake();
                self.by_peak[plan.stakes_to_gain().min(gained as usize)] += 1;
                self.spins += std::mem::take(&mut self.spins_in_sitting);
                self.runs += 1;
                self.sitting.start_over(plan.start());
            }
        }
        self.runs == self.wanted
    }

    /// The sittings finished so far.
    pub fn runs(&self) -> u64 {
        self.runs
    }

    /// How many of them peaked at each entry of [`Plan::peaks`].
    pub fn by_peak(&self) -> &[u64] {
        &self.by_peak
    }

    /// The share of them that reached the target.
    pub fn reach(&self) -> Option<Estimate> {
        Estimate::of_share(self.by_peak[self.plan.stakes_to_gain()], self.runs)
    }

    /// Their mean number of spins.
    pub fn mean_spins(&self) -> Option<f64> {
        (self.runs > 0).then(|| self.spins as f64 / self.runs as f64)
    }
}
