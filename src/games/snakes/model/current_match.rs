//! A game with its players, its moves and the tally of its rematches.

use recreo::snakes::{Forecast, Game, Move, Outcome, Roll, Rules};

use super::save::MatchSave;
use super::{Refusal, Setup};
use crate::state::value::check_length;
use crate::state::{Model, Transaction};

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
    pub(super) earlier_results: Vec<u64>,
}

/// A `starter` counts only while nobody has been drawn to start.
#[derive(Clone, Debug)]
pub enum Action {
    Roll {
        starter: Option<usize>,
        roll: Roll,
    },
    /// A roll that nobody clicked for. It counts only if the game is still `expected`.
    AutoRoll {
        expected: Box<Game>,
        starter: Option<usize>,
        roll: Roll,
    },
    TypeRolls {
        starter: usize,
        text: String,
    },
    Rematch,
    Start(Setup),
    /// A new game between the same players.
    ChangeRules(Rules),
    /// Changes nothing. It makes a link's game the saved one.
    Keep,
}

impl Default for Match {
    fn default() -> Self {
        Self::new(Setup::default())
    }
}

impl Model for Match {
    const NAME: &str = "snakes";
    type Action = Action;
    type Refusal = Refusal;
    type Save = MatchSave;

    fn apply(&mut self, action: Action, _: &mut Transaction) -> Result<(), Refusal> {
        match action {
            Action::AutoRoll { expected, .. } if *expected != self.game => return Err(Refusal::Outdated),
            Action::Roll { starter, roll } | Action::AutoRoll { starter, roll, .. } => {
                self.play(starter, &[roll])?
            }
            Action::TypeRolls { starter, text } => {
                check_length(&text)?;
                let rolls = Roll::read_all(&text)?;
                if rolls.is_empty() {
                    return Err(Refusal::NoRolls);
                }
                self.play(Some(starter), &rolls)?;
            }
            Action::Rematch => {
                *self = Self { earlier_results: self.tally(), ..Self::new(self.setup.clone()) }
            }
            Action::Start(setup) => *self = Self::new(setup),
            Action::ChangeRules(rules) => *self = Self::new(self.setup.with_rules(rules)),
            Action::Keep => {}
        }
        Ok(())
    }

    fn to_save(&self) -> MatchSave {
        MatchSave::of(self)
    }

    fn replay(save: MatchSave) -> Option<Self> {
        save.replay()
    }

    fn is_in_progress(&self) -> bool {
        self.is_under_way() || self.earlier_results.iter().any(|&wins| wins > 0)
    }
}

impl Match {
    pub fn new(setup: Setup) -> Self {
        let (game, awaits_draw) = (Game::from(setup.rules), setup.draws_starter);
        let earlier_results = vec![0; setup.rules.players() + 1];
        Self { setup, game, previous: game, moves: Vec::new(), awaits_draw, earlier_results }
    }

    /// The game that `first` starts (`None` leaves that to the draw), after `rolls`.
    pub fn from_rolls(setup: Setup, first: Option<usize>, rolls: &[Roll]) -> Result<Self, Refusal> {
        let mut replayed = Self { awaits_draw: true, ..Self::new(setup) };
        if first.is_some() || !rolls.is_empty() {
            replayed.play(first, rolls)?;
        }
        Ok(replayed)
    }

    fn play(&mut self, starter: Option<usize>, rolls: &[Roll]) -> Result<(), Refusal> {
        if self.moves.len() + rolls.len() > MAX_ROLLS {
            return Err(Refusal::TooManyRolls);
        }
        if std::mem::take(&mut self.awaits_draw) {
            let starter = starter.ok_or(Refusal::Outdated)?;
            self.game = Game::new(self.setup.rules, starter).ok_or(Refusal::NoSuchSeat)?;
        }
        self.previous = self.game;
        for (played, &roll) in rolls.iter().enumerate() {
            self.previous = self.game;
            self.moves.push(self.game.play(roll).map_err(|_| Refusal::PastTheEnd(played))?);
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

    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    pub fn is_under_way(&self) -> bool {
        !self.moves.is_empty() && !self.is_over()
    }

    pub fn can_roll(&self) -> bool {
        !self.is_over() && self.moves.len() < MAX_ROLLS
    }

    pub fn is_computers_turn(&self) -> bool {
        self.turn().is_some_and(|seat| self.setup.players[seat].is_computer)
    }

    /// The seat that is furthest on, and its square.
    pub fn leader(&self) -> Option<(usize, u32)> {
        self.game.positions().iter().copied().enumerate().max_by_key(|&(_, square)| square)
    }

    /// Wins by seat, then ties, this game included.
    pub fn tally(&self) -> Vec<u64> {
        let mut tally = self.earlier_results.clone();
        match self.game.outcome() {
            Some(Outcome::Winner(seat)) => tally[seat] += 1,
            Some(Outcome::Tie) => tally[self.setup.rules.players()] += 1,
            None => {}
        }
        tally
    }

    /// Everyone's exact chance from here. Before the draw, the players' are equal.
    pub fn chances(&self) -> Forecast {
        let mut forecast = Forecast::compute(&self.game);
        if self.awaits_draw {
            let even = (1.0 - forecast.tie) / forecast.wins.len() as f64;
            forecast.wins.fill(even);
        }
        forecast
    }

    /// Each seat's position after move `index`.
    pub fn positions_after(&self, index: usize) -> Vec<u32> {
        let mut positions = vec![0; self.setup.rules.players()];
        for step in self.moves[..=index].iter().rev().take(positions.len()) {
            positions[step.seat] = step.to;
        }
        positions
    }

    /// How many of the last moves are the computer's, short of a whole round.
    pub fn last_computer_moves(&self) -> usize {
        let latest = self.moves.iter().rev().take(self.setup.players.len() - 1);
        latest.take_while(|step| self.setup.players[step.seat].is_computer).count()
    }

    pub(super) fn before_last_move(&self) -> Self {
        let mut before = Self { game: self.previous, ..self.clone() };
        before.moves.pop();
        before
    }

    pub(super) fn before_draw(&self) -> Self {
        Self { earlier_results: self.earlier_results.clone(), ..Self::new(self.setup.clone()) }
    }
}
