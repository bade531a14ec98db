//! A game of snakes and ladders with its players, its moves and the tally of its rematches.

mod record;
mod setup;

use recreo::snakes::{Board, Game, Move, Outcome, Roll};
pub use setup::{Player, Setup, Token};

pub const MAX_ROLLS: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    setup: Setup,
    game: Game,
    /// The game before the last move, which an animation starts from.
    previous: Game,
    moves: Vec<Move>,
    awaits_draw: bool,
    /// The results of the earlier games: wins by seat, then ties.
    tally: Vec<u64>,
}

#[derive(Clone, Debug)]
pub enum Action {
    /// `starter` counts only while nobody has been drawn to start.
    Roll {
        starter: usize,
        rolls: Vec<Roll>,
    },
    Rematch,
    Start(Setup),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The game ends after this many of the rolls.
    PastTheEnd(usize),
    TooManyRolls,
    NoSuchSeat,
}

/// The board in the editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OwnBoard(pub Board);

impl Default for OwnBoard {
    fn default() -> Self {
        Self(Board::new(Board::CLASSROOM.side(), &[]).unwrap_or(Board::CLASSROOM))
    }
}

impl Default for Match {
    fn default() -> Self {
        Self::new(Setup::default())
    }
}

impl Match {
    pub fn new(setup: Setup) -> Self {
        let game = Game::from(setup.rules);
        let tally = vec![0; setup.rules.players() + 1];
        Self { awaits_draw: setup.draws_starter, setup, game, previous: game, moves: Vec::new(), tally }
    }

    /// The game that `first` starts (`None` leaves that to the draw), after `rolls`.
    pub fn replay(setup: Setup, first: Option<usize>, rolls: Vec<Roll>) -> Result<Self, Refusal> {
        let mut replayed = Self { awaits_draw: true, ..Self::new(setup) };
        match first {
            Some(starter) => replayed.apply(Action::Roll { starter, rolls })?,
            None if rolls.is_empty() => {}
            None => return Err(Refusal::NoSuchSeat),
        }
        Ok(replayed)
    }

    pub fn apply(&mut self, action: Action) -> Result<(), Refusal> {
        match action {
            Action::Roll { starter, rolls } => {
                if self.moves.len() + rolls.len() > MAX_ROLLS {
                    return Err(Refusal::TooManyRolls);
                }
                if std::mem::take(&mut self.awaits_draw) {
                    self.game = Game::new(self.setup.rules, starter).ok_or(Refusal::NoSuchSeat)?;
                }
                self.previous = self.game;
                for (played, roll) in rolls.into_iter().enumerate() {
                    self.previous = self.game;
                    self.moves.push(self.game.play(roll).map_err(|_| Refusal::PastTheEnd(played))?);
                }
            }
            Action::Rematch => *self = Self { tally: self.tally(), ..Self::new(self.setup.clone()) },
            Action::Start(setup) => *self = Self::new(setup),
        }
        Ok(())
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn rolls(&self) -> Vec<Roll> {
        self.moves.iter().map(|step| step.roll).collect()
    }

    /// The seat that starts, once that is known.
    pub fn first(&self) -> Option<usize> {
        (!self.awaits_draw).then(|| self.game.first())
    }

    /// The seat that rolls next, if that is known and the game lasts.
    pub fn turn(&self) -> Option<usize> {
        self.first().and(self.game.turn())
    }

    pub fn is_computers_turn(&self) -> bool {
        self.turn().is_some_and(|seat| self.setup.players[seat].is_computer)
    }

    /// Wins by seat, then ties, this game included.
    pub fn tally(&self) -> Vec<u64> {
        let mut tally = self.tally.clone();
        match self.game.outcome() {
            Some(Outcome::Winner(seat)) => tally[seat] += 1,
            Some(Outcome::Tie) => tally[self.setup.rules.players()] += 1,
            None => {}
        }
        tally
    }

    /// The match as it stood before its last move.
    pub fn before_last_move(&self) -> Self {
        let mut before = Self { game: self.previous, ..self.clone() };
        before.moves.pop();
        before
    }

    /// Each seat's position after move `index`.
    pub fn positions_after(&self, index: usize) -> Vec<u32> {
        let mut positions = vec![0; self.setup.rules.players()];
        for step in self.moves[..=index].iter().rev().take(positions.len()) {
            positions[step.seat] = step.to;
        }
        positions
    }
}
