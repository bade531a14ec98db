//! The release is optimised for size, so what a simulation calls millions of times is marked `#[inline(always)]`, and
//! avoids array and iterator helpers that would stay calls.

use thiserror::Error;

use super::rules::MAX_PLAYERS;
use super::{Ending, Roll, Rules};

/// Where a game stands. It keeps no log, so that a simulation allocates nothing. Seats count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    positions: [u32; MAX_PLAYERS],
    first: usize,
    turn: usize,
    round: u32,
    /// Whether the next roll is one that a six has earned.
    is_extra_roll: bool,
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
    /// The seat that they sent back to the start.
    pub bumped: Option<usize>,
    /// Whether they roll next too.
    pub rolls_again: bool,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This seat won.
    Winner(usize),
    /// The highest position is shared.
    Tie,
}

impl Outcome {
    /// The outcome of a game that ends with the seats this far on. An empty seat has 0.
    #[inline(always)]
    pub(super) fn of(positions: [u32; MAX_PLAYERS]) -> Self {
        let furthest = furthest_seats(positions);
        if furthest.is_power_of_two() { Self::Winner(furthest.trailing_zeros() as usize) } else { Self::Tie }
    }
}

/// A bit for each seat that has the highest position, the first seat's being the lowest.
#[inline(always)]
fn furthest_seats([a, b, c, d]: [u32; MAX_PLAYERS]) -> u8 {
    let highest = a.max(b).max(c).max(d);
    u8::from(a == highest)
        | u8::from(b == highest) << 1
        | u8::from(c == highest) << 2
        | u8::from(d == highest) << 3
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
        let bumped = self.bump_from(to);
        self.positions[seat] = to;
        self.round += u32::from(seat == self.first && !self.is_extra_roll);
        let rolls_again = self.rules.rolls_again(roll, to);
        self.is_extra_roll = rolls_again;
        if !rolls_again {
            self.turn = if seat + 1 == self.rules.players() { 0 } else { seat + 1 };
        }
        self.someone_arrived |= to >= self.rules.board().goal();
        let ends_round = self.turn == self.first && !rolls_again;
        self.over = self.someone_arrived
            && (ends_round || !self.rules.ending().finishes_round())
            && self.is_last_round();
        Ok(Move { round: self.round, seat, roll, from, landed, to, bumped, rolls_again })
    }

    /// Sends any other token at `position` back to the start, if the rules say so. There can't be two.
    #[inline(always)]
    fn bump_from(&mut self, position: u32) -> Option<usize> {
        if !self.rules.bumps_on(position) {
            return None;
        }
        let seat =
            (0..self.rules.players()).find(|&seat| seat != self.turn && self.positions[seat] == position)?;
        self.positions[seat] = 0;
        Some(seat)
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

    /// Where the token that moves next is.
    #[inline(always)]
    pub fn position_up(&self) -> u32 {
        self.positions[self.turn]
    }

    /// The rounds begun.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// The seats that have yet to end their turn in this round, in order. Between rounds, that is all of them.
    pub fn yet_to_roll(&self) -> Vec<usize> {
        let players = self.rules.players();
        let rolled = if self.over { players } else { (self.turn + players - self.first) % players };
        (rolled..players).map(|place| (self.first + place) % players).collect()
    }

    /// The seats that have got furthest.
    pub fn leaders(&self) -> impl Iterator<Item = usize> {
        let furthest = furthest_seats(self.positions);
        (0..self.rules.players()).filter(move |seat| furthest >> seat & 1 == 1)
    }

    /// The seat that has won, or those that have tied. Under every ending, they are the leaders at the end.
    pub fn winners(&self) -> Vec<usize> {
        self.leaders().filter(|_| self.over).collect()
    }

    /// The result, once there is one.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.over { Some(Outcome::of(self.positions)) } else { None }
    }

    /// Puts the game between two rounds, with `rounds` played and every token short of the goal.
    #[inline(always)]
    pub(super) fn resume_from(&mut self, positions: [u8; MAX_PLAYERS], rounds: u32) {
        let [a, b, c, d] = positions;
        (self.positions, self.round) = ([a.into(), b.into(), c.into(), d.into()], rounds);
        (self.turn, self.someone_arrived, self.over) = (self.first, false, false);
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
            is_extra_roll: false,
            someone_arrived: false,
            over: false,
        }
    }
}
