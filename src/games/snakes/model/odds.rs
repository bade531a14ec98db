//! The figures of the odds page.

use recreo::snakes::{self, Forecast, Rules, Solo};

use crate::state::simulation::Simulation;

/// The chart stops where all but this share of games have ended.
const TAIL_LEFT_OUT: f64 = 1e-3;

#[derive(Debug, PartialEq)]
pub struct ExactOdds {
    pub rules: Rules,
    pub forecast: Forecast,
    pub solo: Solo,
}

impl ExactOdds {
    pub fn compute(&rules: &Rules) -> Self {
        Self { rules, forecast: Forecast::compute(&rules.into()), solo: Solo::compute(&rules) }
    }

    /// The chance that a game takes each number of rounds, from 0, as far as is worth charting.
    pub fn by_rounds(&self) -> &[f64] {
        &self.forecast.rounds[..=self.forecast.rounds_quantile(1.0 - TAIL_LEFT_OUT)]
    }

    /// The mean visits to each square, from square 1.
    pub fn visits(&self) -> &[f64] {
        &self.solo.visits[1..]
    }

    /// The same, as a percentage of the most visited. That is not the goal, which would wash out the rest.
    pub fn heat(&self) -> Vec<u8> {
        let visits = self.visits();
        let most = visits[..visits.len() - 1].iter().copied().fold(f64::MIN_POSITIVE, f64::max);
        visits.iter().map(|visits| (visits / most * 100.0).min(100.0) as u8).collect()
    }
}

impl Simulation for snakes::Simulation {
    type Subject = Rules;

    fn start(rules: Rules, seed: u64, runs: u64) -> Self {
        Self::new(rules, seed, runs)
    }

    fn advance(&mut self, steps: u32) -> bool {
        self.advance(steps)
    }

    fn runs(&self) -> u64 {
        self.runs()
    }
}
