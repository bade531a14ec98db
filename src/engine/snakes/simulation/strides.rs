//! [`Rules::step`] as a table, three rolls at a time, so that a simulation crosses the board quickly.
//!
//! A **stride** is three rolls of one player, as the digits of a number in base six, the lowest first.

use crate::chance::Draws;
use crate::snakes::rules::MAX_PLAYERS;
use crate::snakes::{Game, Outcome, Roll, Rules};

const ROLLS_IN_A_STRIDE: u32 = 3;
const STRIDES: usize = (Roll::FACES as usize).pow(ROLLS_IN_A_STRIDE);

/// In the table, in place of a square: the token reaches the goal during the stride.
const ARRIVES: u8 = u8::MAX;

/// Plays games that have no house rules.
#[derive(Clone, Debug)]
pub(super) struct Strides {
    table: StrideTable,
    dice: Draws,
}

impl Strides {
    pub(super) fn new(rules: &Rules, seed: u64) -> Self {
        Self { table: StrideTable::new(rules), dice: Draws::new(seed, STRIDES as u8) }
    }

    /// Looks the moves up in the table while nobody arrives, and leaves the rest to [`Game::play`].
    ///
    /// The dice are dealt three rounds at a time, a stride for each seat. Shared seeds depend on this order.
    pub(super) fn play_game(&mut self, game: &mut Game) -> Outcome {
        let players = game.rules().players();
        let [mut strides, mut positions, mut ends] = [[0; MAX_PLAYERS]; 3];
        let mut rounds = 0;
        loop {
            let mut someone_arrives = false;
            for seat in 0..players {
                (positions[seat], strides[seat]) = (ends[seat], self.dice.next());
                ends[seat] = self.table.end(positions[seat], strides[seat]);
                someone_arrives |= ends[seat] == ARRIVES;
            }
            if someone_arrives {
                break;
            }
            rounds += ROLLS_IN_A_STRIDE;
        }
        game.resume_from(positions, rounds);
        loop {
            if let Some(outcome) = play_rounds(game, &mut strides[..players]) {
                return outcome;
            }
            strides[..players].fill_with(|| self.dice.next());
        }
    }
}

/// Plays each seat's stride roll by roll. Returns the outcome, if the game ends.
fn play_rounds(game: &mut Game, strides: &mut [u8]) -> Option<Outcome> {
    for _ in 0..ROLLS_IN_A_STRIDE {
        for stride in &mut *strides {
            _ = game.play(take_roll(stride));
        }
        if game.turn().is_none() {
            break;
        }
    }
    game.outcome()
}

/// For each square short of the goal, where each stride leaves a token.
#[derive(Clone, Debug)]
struct StrideTable(Vec<[u8; STRIDES]>);

impl StrideTable {
    fn new(rules: &Rules) -> Self {
        let goal = rules.board().goal();
        let step = |from, roll| Some(rules.step(from, roll).1).filter(|&to| to < goal);
        let end = |from, mut stride| {
            let end = (0..ROLLS_IN_A_STRIDE).try_fold(from, |from, _| step(from, take_roll(&mut stride)));
            end.map_or(ARRIVES, |square| square as u8)
        };
        Self((0..goal).map(|from| std::array::from_fn(|stride| end(from, stride as u8))).collect())
    }

    fn end(&self, from: u8, stride: u8) -> u8 {
        self.0[usize::from(from)][usize::from(stride)]
    }
}

/// Takes the next roll out of `stride`.
fn take_roll(stride: &mut u8) -> Roll {
    let roll = Roll::from_index(*stride % Roll::FACES);
    *stride /= Roll::FACES;
    roll
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::snakes::{Board, Ending};

    #[test]
    fn the_table_gives_the_same_games_as_their_rolls_one_by_one() {
        let boards = [Board::CLASSROOM, Board::CLASSIC, "4:1-16,15-2".parse().unwrap()];
        for (board, ending) in boards.into_iter().flat_map(|board| Ending::ALL.map(|ending| (board, ending)))
        {
            for rules in Rules::PLAYERS.filter_map(|players| Rules::new(board, ending, players).ok()) {
                let (mut quick, mut dice) = (Strides::new(&rules, 3), Draws::new(3, 216));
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
                    let mut looked_up = Game::from(rules);
                    quick.play_game(&mut looked_up);
                    assert_eq!(looked_up, game);
                }
            }
        }
    }
}
