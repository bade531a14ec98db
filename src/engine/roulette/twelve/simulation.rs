use super::Plan;
use crate::chance::Estimate;
use crate::roulette::casino;

/// Many sittings that follow a plan. A seed always gives the same sittings, however the work is sliced.
#[derive(Clone, Debug)]
pub struct Simulation(casino::Simulation);

impl Simulation {
    /// Prepares `runs` sittings.
    pub fn new(plan: Plan, seed: u64, runs: u64) -> Self {
        Self(casino::Simulation::new(plan.general, seed, runs))
    }

    /// Plays at most `spins` spins, stopping in mid-sitting if need be. Returns whether all are done.
    pub fn advance(&mut self, spins: u32) -> bool {
        self.0.advance(spins)
    }

    /// The sittings finished so far.
    pub fn runs(&self) -> u64 {
        self.0.runs()
    }

    /// How many of them peaked at each entry of [`Plan::peaks`].
    pub fn by_peak(&self) -> &[u64] {
        self.0.by_peak()
    }

    /// The share of them that reached the target.
    pub fn reach(&self) -> Option<Estimate> {
        self.0.reach()
    }

    /// Their mean number of spins.
    pub fn mean_spins(&self) -> Option<f64> {
        self.0.mean_spins()
    }
}
