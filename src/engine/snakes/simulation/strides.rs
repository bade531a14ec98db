//! [`Rules::step`] as a table, three rolls at a time, so that a simulation crosses the board quickly.
//!
//! A **stride** is three rolls of one player, as the digits of a number in base six, the lowest first.

use crate::chance::Draws;
use crate::snakes::rules::MAX_PLAYERS;
use crate::snakes::{Ending, Game, Outcome, Roll, Rules};

const ROLLS_IN_A_STRIDE: u32 = 3;
const STRIDES: usize = (Roll::FACES as usize).pow(ROLLS_IN_A_STRIDE);

/// A token that reaches the goal during a stride has this or more in the table, in place of a square. It gets
/// `SPARE_ROLL` more for each roll of the stride that it didn't need, and 1 more for each square past the goal. So the
/// highest entry is that of the token which arrives first, and furthest.
const ARRIVES: u8 = 128;
const SPARE_ROLL: u8 = 8;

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

    /// Plays a game to its end, and gives its outcome and its rounds. The moves are looked up in the table while
    /// nobody arrives. That settles the default ending too; the others are left to [`Game::play`].
    ///
    /// The dice are dealt three rounds at a time, a stride for each seat. Shared seeds depend on this order.
    pub(super) fn play_game(&mut self, game: &mut Game) -> (Outcome, u32) {
        let players = game.rules().players();
        let [mut strides, mut positions, mut ends] = [[0; MAX_PLAYERS]; 3];
        let (mut rounds, mut highest) = (0, 0);
        while highest < ARRIVES {
            for seat in 0..players {
                (positions[seat], strides[seat]) = (ends[seat], self.dice.next());
                ends[seat] = self.table.end(positions[seat], strides[seat]);
                highest = highest.max(ends[seat]);
            }
            rounds += ROLLS_IN_A_STRIDE;
        }
        if game.rules().ending() == Ending::Round {
            let [a, b, c, d] = ends;
            let spare_rolls = u32::from((highest - ARRIVES) / SPARE_ROLL);
            return (Outcome::of([a.into(), b.into(), c.into(), d.into()]), rounds - spare_rolls);
        }
        game.resume_from(positions, rounds - ROLLS_IN_A_STRIDE);
        loop {
            if let Some(outcome) = play_rounds(game, &mut strides[..players]) {
                return (outcome, game.round());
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
        let end = |mut square, mut stride| {
            for spare_rolls in (0..ROLLS_IN_A_STRIDE as u8).rev() {
                square = rules.step(square, take_roll(&mut stride)).1;
                if square >= goal {
                    return ARRIVES + spare_rolls * SPARE_ROLL + (square - goal) as u8;
                }
            }
            square as u8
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
    use crate::snakes::Board;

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
                    assert_eq!(quick.play_game(&mut rules.into()), (game.outcome().unwrap(), game.round()));
                }
            }
        }
    }
}
