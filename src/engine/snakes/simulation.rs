use super::rules::MAX_PLAYERS;
use super::strides::{RUNS, Strides};
use super::{Game, Outcome, Rules};
use crate::chance::{Draws, Estimate};

/// Many games on one [`Game`], the first seat starting each. A seed always gives the same games,
/// however the work is sliced.
#[derive(Clone, Debug)]
pub struct Simulation {
    game: Game,
    strides: Strides,
    dice: Draws<{ RUNS as u64 }>,
    wanted: u64,
    runs: u64,
    by_rounds: Vec<u64>,
    /// Wins by seat, then ties.
    outcomes: [u64; MAX_PLAYERS + 1],
}

impl Simulation {
    /// Prepares `runs` games.
    pub fn new(rules: Rules, seed: u64, runs: u64) -> Self {
        let (dice, outcomes) = (Draws::new(seed), [0; MAX_PLAYERS + 1]);
        let (game, strides) = (rules.into(), Strides::new(&rules));
        Self { game, strides, dice, wanted: runs, runs: 0, by_rounds: Vec::new(), outcomes }
    }

    /// Does about `steps` steps of work, stopping in mid-game if need be. Returns whether all games are done.
    pub fn advance(&mut self, mut steps: u32) -> bool {
        while steps > 0 && self.runs < self.wanted {
            let used = self.game.play_runs(&self.strides, self.dice.upcoming());
            self.dice.skip(used);
            steps = steps.saturating_sub(used as u32);
            if let Some(outcome) = self.game.outcome() {
                self.record(outcome, self.game.round() as usize);
                self.game.reset();
            }
        }
        self.runs == self.wanted
    }

    #[inline(always)]
    fn record(&mut self, outcome: Outcome, rounds: usize) {
        if self.by_rounds.len() <= rounds {
            self.by_rounds.resize(rounds + 1, 0);
        }
        self.by_rounds.as_mut_slice()[rounds] += 1;
        self.outcomes[index_of(outcome)] += 1;
        self.runs += 1;
    }

    /// The games finished so far.
    pub fn runs(&self) -> u64 {
        self.runs
    }

    /// How many of them took each number of rounds.
    pub fn by_rounds(&self) -> &[u64] {
        &self.by_rounds
    }

    /// Their mean number of rounds.
    pub fn mean_rounds(&self) -> Option<Estimate> {
        Estimate::of_mean(&self.by_rounds)
    }

    /// The share of them that ended in `outcome`.
    pub fn share(&self, outcome: Outcome) -> Option<Estimate> {
        let possible = outcome == Outcome::Tie || index_of(outcome) < self.game.rules().players();
        Estimate::of_share(if possible { self.outcomes[index_of(outcome)] } else { 0 }, self.runs)
    }
}

#[inline(always)]
fn index_of(outcome: Outcome) -> usize {
    match outcome {
        Outcome::Winner(seat) => seat,
        Outcome::Tie => MAX_PLAYERS,
    }
}
