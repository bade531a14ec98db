use thiserror::Error;

use super::rules::MAX_PLAYERS;
use super::{Ending, Roll, Rules};

/// Where a game stands. It keeps no log, so that a simulation allocates nothing. Seats count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    positions: [u32; MAX_PLAYERS],
    progress: Progress,
}

/// Kept apart from the arrays, so that a long run of rolls can hold it in registers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Progress {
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

impl Progress {
    fn starting_with(first: usize) -> Self {
        Self { first, turn: first, round: 0, someone_arrived: false, over: false }
    }

    /// The one place where a token moves and a game stops. `players` is that of the rules, given apart so
    /// that a caller can make it a constant.
    #[inline(always)]
    fn play(
        &mut self,
        rules: &Rules,
        players: usize,
        positions: &mut [u32; MAX_PLAYERS],
        roll: Roll,
    ) -> Move {
        let seat = self.turn % MAX_PLAYERS;
        let from = positions[seat];
        let (landed, to) = rules.step(from, roll);
        positions[seat] = to;
        self.round += (seat == self.first) as u32;
        self.turn = if seat + 1 == players { 0 } else { seat + 1 };
        self.someone_arrived |= to >= rules.board().goal();
        if self.someone_arrived {
            let may_stop = self.turn == self.first || !rules.ending().finishes_round();
            self.over = may_stop && !waits_for_others(rules, *positions);
        }
        Move { round: self.round, seat, roll, from, landed, to }
    }
}

#[inline(always)]
fn waits_for_others(rules: &Rules, positions: [u32; MAX_PLAYERS]) -> bool {
    rules.ending() == Ending::All && is_anyone_short(rules, positions)
}

fn is_anyone_short(rules: &Rules, positions: [u32; MAX_PLAYERS]) -> bool {
    positions[..rules.players()].iter().any(|&position| position < rules.board().goal())
}

impl Game {
    /// A game that seat `first` starts. `None` if there is no such seat.
    pub fn new(rules: Rules, first: usize) -> Option<Self> {
        (first < rules.players()).then_some(Self { progress: Progress::starting_with(first), ..rules.into() })
    }

    /// Moves the player whose turn it is, and tells what happened on the way.
    pub fn play(&mut self, roll: Roll) -> Result<Move, GameOver> {
        if self.progress.over {
            return Err(GameOver);
        }
        Ok(self.progress.play(&self.rules, self.rules.players(), &mut self.positions, roll))
    }

    /// Plays `draws`, each a face from 0, until they or the game end. Returns how many it used.
    #[inline(always)]
    pub(super) fn play_on(&mut self, draws: &[u8]) -> usize {
        let (rules, mut progress, mut used) = (&self.rules, self.progress, 0);
        // The usual game, a round at a time: with its seats as constants, the bookkeeping compiles away.
        if rules.ending() == Ending::Round
            && rules.players() == 2
            && progress.first == 0
            && progress.turn == 0
        {
            let mut positions = self.positions;
            while used + 1 < draws.len() && !progress.over {
                progress = Progress { round: progress.round, ..Progress::starting_with(0) };
                progress.play(rules, 2, &mut positions, Roll::from_index(draws[used]));
                progress.play(rules, 2, &mut positions, Roll::from_index(draws[used + 1]));
                used += 2;
            }
            self.positions = positions;
        }
        while used < draws.len() && !progress.over {
            progress.play(rules, rules.players(), &mut self.positions, Roll::from_index(draws[used]));
            used += 1;
        }
        self.progress = progress;
        used
    }

    /// Whether the game stops in this round, whatever is rolled.
    pub fn is_last_round(&self) -> bool {
        self.progress.someone_arrived && !waits_for_others(&self.rules, self.positions)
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
        self.progress.first
    }

    /// The seat that rolls next, while the game lasts.
    pub fn turn(&self) -> Option<usize> {
        if self.progress.over { None } else { Some(self.progress.turn) }
    }

    /// The rounds begun.
    pub fn round(&self) -> u32 {
        self.progress.round
    }

    /// The seats that have yet to roll in this round, in order. Between rounds, that is all of them.
    pub fn yet_to_roll(&self) -> Vec<usize> {
        let players = self.rules.players();
        let rolled = if self.progress.over {
            players
        } else {
            (self.progress.turn + players - self.progress.first) % players
        };
        (rolled..players).map(|place| (self.progress.first + place) % players).collect()
    }

    /// The result, once there is one. Under every ending, the winner is the one who got furthest.
    pub fn outcome(&self) -> Option<Outcome> {
        // No branch depends on who won, which a processor could never predict.
        let [a, b, c, d] = self.positions;
        let furthest = a.max(b).max(c.max(d));
        let leaders = u32::from(a == furthest)
            | u32::from(b == furthest) << 1
            | u32::from(c == furthest) << 2
            | u32::from(d == furthest) << 3;
        let outcome = if leaders.is_power_of_two() {
            Outcome::Winner(leaders.trailing_zeros() as usize)
        } else {
            Outcome::Tie
        };
        if self.progress.over { Some(outcome) } else { None }
    }

    /// Back to the start, with the same seat first.
    pub(super) fn reset(&mut self) {
        self.positions = [0; MAX_PLAYERS];
        self.progress = Progress::starting_with(self.progress.first);
    }
}

/// A game that the first seat starts.
impl From<Rules> for Game {
    fn from(rules: Rules) -> Self {
        Self { rules, positions: [0; MAX_PLAYERS], progress: Progress::starting_with(0) }
    }
}
