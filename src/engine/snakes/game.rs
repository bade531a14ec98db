use thiserror::Error;

use super::rules::MAX_PLAYERS;
use super::strides::{ROLLS_IN_A_RUN, Strides};
use super::{Ending, Roll, Rules};

/// Where a game stands. It keeps no log, so that a simulation allocates nothing. Seats count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    positions: [u32; MAX_PLAYERS],
    first: usize,
    turn: usize,
    round: u32,
    someone_arrived: bool,
    over: bool,
}

/// What one roll did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// The round, from 1.
    pub round: u32,
    /// Who rolled.
    pub seat: usize,
    /// What they rolled.
    pub roll: Roll,
    /// Where they were.
    pub from: u32,
    /// Where the roll took them.
    pub landed: u32,
    /// Where they ended up, after any jump.
    pub to: u32,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This seat won.
    Winner(usize),
    /// The highest position is shared.
    Tie,
}

/// A roll came after the end.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error("the game is over")]
pub struct GameOver;

impl Game {
    /// A game that seat `first` starts. `None` if there is no such seat.
    pub fn new(rules: Rules, first: usize) -> Option<Self> {
        (first < rules.players()).then_some(Self { first, turn: first, ..rules.into() })
    }

    /// Moves the player whose turn it is, and tells what happened on the way.
    #[inline(always)]
    pub fn play(&mut self, roll: Roll) -> Result<Move, GameOver> {
        if self.over {
            return Err(GameOver);
        }
        let (seat, from) = (self.turn, self.positions[self.turn]);
        let (landed, to) = self.rules.step(from, roll);
        self.positions[seat] = to;
        self.round += u32::from(seat == self.first);
        self.turn = if seat + 1 == self.rules.players() { 0 } else { seat + 1 };
        self.someone_arrived |= to >= self.rules.board().goal();
        let ends_round = self.turn == self.first;
        self.over = self.someone_arrived
            && (ends_round || !self.rules.ending().finishes_round())
            && self.is_last_round();
        Ok(Move { round: self.round, seat, roll, from, landed, to })
    }

    /// Plays on from between two rounds, dealing `runs` to the seats in order, until they end or someone
    /// arrives. Returns how many it dealt.
    #[inline(always)]
    pub(super) fn play_runs(&mut self, strides: &Strides, runs: &[u8]) -> usize {
        let (players, mut dealt) = (self.rules.players(), 0);
        // Rounds in which nobody arrives do nothing but move the tokens.
        let (mut positions, mut round) = (self.positions, self.round);
        while !self.someone_arrived
            && dealt < runs.len()
            && let Some(ends) = strides.ends(positions, players, runs, dealt)
        {
            (positions, round, dealt) = (ends, round + ROLLS_IN_A_RUN as u32, dealt + players);
        }
        (self.positions, self.round) = (positions, round);
        if dealt == runs.len() {
            return dealt;
        }
        let mut place = 0;
        while place < ROLLS_IN_A_RUN && !self.over {
            _ = self.play(strides.roll(runs[dealt + self.turn], place));
            place += usize::from(self.turn == self.first);
        }
        dealt + players
    }

    /// Whether the game stops in this round, whatever is rolled.
    #[inline(always)]
    pub fn is_last_round(&self) -> bool {
        self.someone_arrived && (self.rules.ending() != Ending::All || self.have_all_arrived())
    }

    fn have_all_arrived(&self) -> bool {
        self.positions().iter().all(|&position| position >= self.rules.board().goal())
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Each seat's position: 0 before the board, and more than the goal past it.
    pub fn positions(&self) -> &[u32] {
        &self.positions[..self.rules.players()]
    }

    /// The seat that started.
    pub fn first(&self) -> usize {
        self.first
    }

    /// The seat that rolls next, while the game lasts.
    pub fn turn(&self) -> Option<usize> {
        if self.over { None } else { Some(self.turn) }
    }

    /// The rounds begun.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// The seats that have yet to roll in this round, in order. Between rounds, that is all of them.
    pub fn yet_to_roll(&self) -> Vec<usize> {
        let players = self.rules.players();
        let rolled = if self.over { players } else { (self.turn + players - self.first) % players };
        (rolled..players).map(|place| (self.first + place) % players).collect()
    }

    /// The result, once there is one. Under every ending, the winner is the one who got furthest.
    #[inline(always)]
    pub fn outcome(&self) -> Option<Outcome> {
        if !self.over {
            return None;
        }
        // No branch depends on who won, which a processor could never predict.
        let [a, b, c, d] = self.positions;
        let furthest = a.max(b).max(c.max(d));
        let leaders = u32::from(a == furthest)
            | u32::from(b == furthest) << 1
            | u32::from(c == furthest) << 2
            | u32::from(d == furthest) << 3;
        Some(if leaders.is_power_of_two() {
            Outcome::Winner(leaders.trailing_zeros() as usize)
        } else {
            Outcome::Tie
        })
    }

    /// Back to the start, with the same seat first.
    pub(super) fn reset(&mut self) {
        self.positions = [0; MAX_PLAYERS];
        (self.turn, self.round, self.someone_arrived, self.over) = (self.first, 0, false, false);
    }
}

/// A game that the first seat starts.
impl From<Rules> for Game {
    fn from(rules: Rules) -> Self {
        Self {
            rules,
            positions: [0; MAX_PLAYERS],
            first: 0,
            turn: 0,
            round: 0,
            someone_arrived: false,
            over: false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chance::Draws;
    use crate::snakes::Board;

    #[test]
    fn runs_give_the_same_game_as_their_rolls_one_by_one() {
        let mut draws = Draws::<216>::new(3);
        let boards = [Board::CLASSROOM, Board::CLASSIC, "4:1-16,15-2".parse().unwrap()];
        for (board, ending) in boards.into_iter().flat_map(|board| Ending::ALL.map(|ending| (board, ending)))
        {
            for rules in Rules::PLAYERS.filter_map(|players| Rules::new(board, ending, players).ok()) {
                let strides = Strides::new(&rules);
                for first in (0..rules.players()).cycle().take(100) {
                    let mut quick = Game::new(rules, first).unwrap();
                    let mut slow = quick;
                    while slow.outcome().is_none() {
                        let runs = [(); MAX_PLAYERS].map(|()| draws.next());
                        assert_eq!(quick.play_runs(&strides, &runs[..rules.players()]), rules.players());
                        for digit in [1, 6, 36] {
                            for seat in slow.yet_to_roll() {
                                _ = slow.play(Roll::new(runs[seat] / digit % 6 + 1).unwrap());
                            }
                        }
                        assert_eq!(quick, slow);
                    }
                }
            }
        }
    }
}
