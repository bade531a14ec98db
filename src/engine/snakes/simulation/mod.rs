mod pairs;
mod strides;

use pairs::Pairs;
use strides::Strides;

use super::rules::MAX_PLAYERS;
use super::{Game, Outcome, Roll, Rules};
use crate::chance::{Draws, Estimate};

/// Many games, the first seat starting each. A seed always gives the same games, however the work is sliced.
#[derive(Clone, Debug)]
pub struct Simulation {
    game: Game,
    dice: Dice,
    wanted: u64,
    runs: u64,
    by_rounds: Vec<u64>,
    /// Wins by seat, then ties.
    outcomes: [u64; MAX_PLAYERS + 1],
}

#[derive(Clone, Debug)]
enum Dice {
    /// Without house rules, everyone rolls once a round, and moves can be looked up.
    Strides(Strides),
    Single(Draws),
    Pairs(Pairs),
}

impl Simulation {
    /// Prepares `runs` games.
    pub fn new(rules: Rules, seed: u64, runs: u64) -> Self {
        let dice = if rules.has_choice_of_die() {
            Dice::Pairs(Pairs::new(&rules, seed))
        } else if rules.house_rules().is_empty() {
            Dice::Strides(Strides::new(&rules, seed))
        } else {
            Dice::Single(Draws::new(seed, Roll::FACES))
        };
        let (game, outcomes) = (rules.into(), [0; MAX_PLAYERS + 1]);
        Self { game, dice, wanted: runs, runs: 0, by_rounds: Vec::new(), outcomes }
    }

    /// Does about `steps` steps of work. Returns whether all games are done.
    pub fn advance(&mut self, mut steps: u32) -> bool {
        while steps > 0 && self.runs < self.wanted {
            let ended = match &mut self.dice {
                Dice::Strides(strides) => {
                    let (outcome, rounds) = strides.play_game(&mut self.game);
                    steps = steps.saturating_sub(rounds);
                    Some((outcome, rounds))
                }
                // A roll at a time, as bumping can make one game very long.
                Dice::Single(dice) => {
                    steps -= 1;
                    play_roll(&mut self.game, Roll::from_index(dice.next()))
                }
                Dice::Pairs(pairs) => {
                    steps -= 1;
                    let roll = pairs.roll_from(self.game.position_up());
                    play_roll(&mut self.game, roll)
                }
            };
            if let Some((outcome, rounds)) = ended {
                self.record(outcome, rounds as usize);
            }
        }
        self.runs == self.wanted
    }

    fn record(&mut self, outcome: Outcome, rounds: usize) {
        if self.by_rounds.len() <= rounds {
            self.by_rounds.resize(rounds + 1, 0);
        }
        self.by_rounds[rounds] += 1;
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

/// Plays one roll. If that ends the game, it gives the outcome and the rounds, and sets up the next.
#[inline(always)]
fn play_roll(game: &mut Game, roll: Roll) -> Option<(Outcome, u32)> {
    _ = game.play(roll);
    let ended = (game.outcome()?, game.round());
    game.resume_from([0; MAX_PLAYERS], 0);
    Some(ended)
}

fn index_of(outcome: Outcome) -> usize {
    match outcome {
        Outcome::Winner(seat) => seat,
        Outcome::Tie => MAX_PLAYERS,
    }
}
