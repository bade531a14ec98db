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
    /// `None` if only a simulation can tell.
    pub fn compute(&rules: &Rules) -> Option<Self> {
        let compute =
            || Self { rules, forecast: Forecast::compute(&rules.into()), solo: Solo::compute(&rules) };
        rules.has_exact_odds().then(compute)
    }

    pub fn fewest_rounds(&self) -> usize {
        self.forecast.rounds.iter().take_while(|&&chance| chance == 0.0).count()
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

/// How many rounds games take, from 0 up to the longest that is known of.
pub struct RoundCounts {
    /// The exact chance of each number.
    pub chances: Vec<f64>,
    /// How many simulated games took it.
    pub games: Vec<u64>,
}

impl RoundCounts {
    pub fn new(exact: Option<&ExactOdds>, simulated: Option<&snakes::Simulation>) -> Self {
        Self {
            chances: exact.map(|exact| exact.forecast.rounds.clone()).unwrap_or_default(),
            games: simulated.map(|simulated| simulated.by_rounds().into()).unwrap_or_default(),
        }
    }

    pub fn rows(&self) -> usize {
        self.chances.len().max(self.games.len())
    }

    /// As many as are worth charting.
    pub fn charted_rows(&self) -> usize {
        let simulated = || self.games.iter().map(|&games| games as f64).collect();
        let weights = if self.chances.is_empty() { simulated() } else { self.chances.clone() };
        let mut left = weights.iter().sum::<f64>() * (1.0 - TAIL_LEFT_OUT);
        let covers = |weight: &f64| {
            left -= weight;
            left <= 0.0
        };
        weights.iter().position(covers).map_or(0, |last| last + 1)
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
