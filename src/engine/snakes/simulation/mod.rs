mod strides;

use strides::{ARRIVES, ROLLS_IN_A_STRIDE, STRIDES, StrideTable, take_roll};

use super::rules::MAX_PLAYERS;
use super::{Game, Outcome, Rules};
use crate::chance::{Draws, Estimate};

/// Many games, the first seat starting each. A seed always gives the same games, however the work is sliced.
#[derive(Clone, Debug)]
pub struct Simulation {
    game: Game,
    table: StrideTable,
    dice: Draws<{ STRIDES as u64 }>,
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
        let (game, table) = (rules.into(), StrideTable::new(&rules));
        Self { game, table, dice, wanted: runs, runs: 0, by_rounds: Vec::new(), outcomes }
    }

    /// Does about `steps` steps of work, in whole games. Returns whether all games are done.
    pub fn advance(&mut self, mut steps: u32) -> bool {
        while steps > 0 && self.runs < self.wanted {
            let outcome = self.play_game();
            self.record(outcome, self.game.round() as usize);
            steps = steps.saturating_sub(self.game.round());
        }
        self.runs == self.wanted
    }

    /// Looks the moves up in the table while nobody arrives, and leaves the rest to [`Game::play`].
    ///
    /// The dice are dealt three rounds at a time, a stride for each seat. Shared seeds depend on this order.
    fn play_game(&mut self) -> Outcome {
        let players = self.game.rules().players();
        let (mut strides, mut positions, mut rounds) = ([0; MAX_PLAYERS], [0; MAX_PLAYERS], 0);
        loop {
            let (mut ends, mut someone_arrives) = (positions, false);
            for seat in 0..players {
                strides[seat] = self.dice.next();
                ends[seat] = self.table.end(positions[seat], strides[seat]);
                someone_arrives |= ends[seat] == ARRIVES;
            }
            if someone_arrives {
                break;
            }
            (positions, rounds) = (ends, rounds + ROLLS_IN_A_STRIDE);
        }
        self.game.resume_from(positions, rounds);
        loop {
            if let Some(outcome) = self.play_rounds(&mut strides[..players]) {
                return outcome;
            }
            strides[..players].fill_with(|| self.dice.next());
        }
    }

    /// Plays each seat's stride roll by roll. Returns the outcome, if the game ends.
    fn play_rounds(&mut self, strides: &mut [u8]) -> Option<Outcome> {
        for _ in 0..ROLLS_IN_A_STRIDE {
            for stride in &mut *strides {
                if self.game.play(take_roll(stride)).is_err() {
                    return self.game.outcome();
                }
            }
        }
        self.game.outcome()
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

fn index_of(outcome: Outcome) -> usize {
    match outcome {
        Outcome::Winner(seat) => seat,
        Outcome::Tie => MAX_PLAYERS,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::snakes::{Board, Ending, Roll};

    #[test]
    fn the_table_gives_the_same_games_as_their_rolls_one_by_one() {
        let boards = [Board::CLASSROOM, Board::CLASSIC, "4:1-16,15-2".parse().unwrap()];
        for (board, ending) in boards.into_iter().flat_map(|board| Ending::ALL.map(|ending| (board, ending)))
        {
            for rules in Rules::PLAYERS.filter_map(|players| Rules::new(board, ending, players).ok()) {
                let (mut simulation, mut dice) = (Simulation::new(rules, 3, 100), Draws::<216>::new(3));
                for _ in 0..100 {
                    let mut game = Game::from(rules);
                    while game.outcome().is_none() {
                        let strides: Vec<u8> = (0..rules.players()).map(|_| dice.next()).collect();
                        for digit in [1, 6, 36] {
                            for seat in game.yet_to_roll() {
                                _ = game.play(Roll::new(strides[seat] / digit % 6 + 1).unwrap());
                            }
                        }
                    }
                    simulation.play_game();
                    assert_eq!(simulation.game, game);
                }
            }
        }
    }
}
