//! The figures of the odds page.

use recreo::snakes::{self, Forecast, Rules, Solo};

use crate::state::simulation::Simulation;

/// The chart stops where all but this share of games have ended.
const TAIL_LEFT_OUT: f64 = 1e-3;
const SAMPLE_GAMES: u64 = 10_000;
const FEWEST_SAMPLE_GAMES: u64 = 100;
/// The most that a sample may play, so that the page opens without a wait.
const SAMPLE_ROLLS: u32 = 2_000_000;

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

/// How long a game lasts.
pub struct GameLength {
    /// In rounds.
    pub mean: f64,
    /// The share of games that take each number of rounds, as far as is worth charting.
    pub shares: Vec<f64>,
    /// How many games the figures come from, unless they are exact.
    pub sampled_games: Option<u64>,
}

impl GameLength {
    pub fn exact(exact: &ExactOdds) -> Self {
        let counts = RoundCounts::new(Some(exact), None);
        let shares = counts.chances[..counts.charted_rows()].into();
        Self { mean: exact.forecast.mean_rounds(), shares, sampled_games: None }
    }

    /// From a quick simulation, which is always the same. `None` if the games are so long that few of them end.
    pub fn sample(rules: Rules) -> Option<Self> {
        let mut simulation = snakes::Simulation::new(rules, 1, SAMPLE_GAMES);
        simulation.advance(SAMPLE_ROLLS);
        let (games, counts) = (simulation.runs(), RoundCounts::new(None, Some(&simulation)));
        let shares =
            counts.games[..counts.charted_rows()].iter().map(|&count| count as f64 / games as f64).collect();
        let mean = simulation.mean_rounds().filter(|_| games >= FEWEST_SAMPLE_GAMES)?.value;
        Some(Self { mean, shares, sampled_games: Some(games) })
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
