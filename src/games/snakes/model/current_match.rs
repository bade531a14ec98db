//! A game with its players, its moves and the tally of their wins.

use recreo::snakes::{Forecast, Game, Move, Outcome, Roll, Rules};

use super::save::{self, MatchSave};
use super::typed_rolls::read_typed_rolls;
use super::{Refusal, Setup};
use crate::play::Played;
use crate::state::format::Migration;
use crate::state::{Model, Store, Transaction};

pub const MAX_ROLLS: usize = 10_000;
const MOST_SEATS: usize = *Rules::PLAYERS.end();

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    setup: Setup,
    game: Game,
    moves: Vec<Move>,
    /// Everyone's position after each move.
    positions: Vec<[u32; MOST_SEATS]>,
    awaits_draw: bool,
    /// Whether chance decided who started, and not a link or the players.
    pub(super) was_tossed: bool,
    /// From this move on, people's rolls were typed.
    pub(super) typed_from: Option<usize>,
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
    /// Undoes the last typed roll, and the computer's answers to it.
    TakeBack,
    PlayAgain,
    Start(Setup),
    CountOwnMoves {
        seat: usize,
        is_on: bool,
    },
    ClearTally,
    /// Changes nothing. It makes a link's game the saved one.
    Keep,
}

/// The most that one match would lose if another took its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    Game,
    Tally,
    Names,
}

impl Default for Match {
    fn default() -> Self {
        Self::new(Setup::default())
    }
}

impl Model for Match {
    const NAME: &str = "snakes";
    const MIGRATIONS: &[Migration] = save::MIGRATIONS;
    type Action = Action;
    type Refusal = Refusal;
    type Save = MatchSave;

    fn apply(&mut self, action: Action, _: &mut Transaction) -> Result<(), Refusal> {
        match action {
            Action::AutoRoll { expected, .. } if *expected != self.game => return Err(Refusal::Outdated),
            Action::Roll { starter, roll } | Action::AutoRoll { starter, roll, .. } => {
                self.was_tossed |= self.awaits_draw;
                self.typed_from = self.typed_from.filter(|_| self.is_computers_turn());
                self.play(starter, &[roll])?;
            }
            Action::TypeRolls { starter, text } => {
                self.typed_from.get_or_insert(self.moves.len());
                self.play(Some(starter), &read_typed_rolls(&text)?)?;
            }
            Action::TakeBack => {
                let kept = self.last_typed_move().ok_or(Refusal::Outdated)?;
                *self = if kept == 0 { self.before_draw() } else { self.after(kept) };
            }
            Action::PlayAgain => *self = self.followed_by(self.setup.clone()),
            Action::Start(setup) => *self = self.followed_by(setup),
            Action::CountOwnMoves { seat, is_on } => {
                self.setup.players.get_mut(seat).ok_or(Refusal::NoSuchSeat)?.counts = is_on;
            }
            Action::ClearTally => self.earlier_results.fill(0),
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
        !self.moves.is_empty() && !self.is_over()
    }

    fn is_lost_to(&self, linked: &Self, _: &Store) -> bool {
        self.loss_to(linked).is_some()
    }
}

impl Match {
    pub fn new(setup: Setup) -> Self {
        Self {
            game: setup.rules.into(),
            moves: Vec::new(),
            positions: Vec::new(),
            awaits_draw: setup.draws_starter,
            was_tossed: false,
            typed_from: None,
            earlier_results: vec![0; setup.rules.players() + 1],
            setup,
        }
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
        for (played, &roll) in rolls.iter().enumerate() {
            self.moves.push(self.game.play(roll).map_err(|_| Refusal::PastTheEnd(played))?);
            self.positions.push(std::array::from_fn(|seat| *self.game.positions().get(seat).unwrap_or(&0)));
        }
        Ok(())
    }

    /// The next game. The tally goes on for as long as the players are the same.
    pub fn followed_by(&self, setup: Setup) -> Self {
        let next = Self::new(setup);
        if next.setup.has_players_of(&self.setup) {
            Self { earlier_results: self.tally(), ..next }
        } else {
            next
        }
    }

    pub fn loss_to(&self, next: &Self) -> Option<Loss> {
        if self.is_in_progress() {
            Some(Loss::Game)
        } else if self.has_tally() && next.earlier_results != self.tally() {
            Some(Loss::Tally)
        } else {
            (!next.setup.has_names_of(&self.setup)).then_some(Loss::Names)
        }
    }

    /// The match as it stood after its first `count` rolls.
    pub fn after(&self, count: usize) -> Self {
        let earlier = Self::from_rolls(self.setup.clone(), self.first(), &self.rolls()[..count]);
        Self {
            was_tossed: self.was_tossed,
            typed_from: self.typed_from.filter(|&first_typed| first_typed < count),
            earlier_results: self.earlier_results.clone(),
            ..earlier.expect("these rolls were played once")
        }
    }

    pub(super) fn before_draw(&self) -> Self {
        Self { earlier_results: self.earlier_results.clone(), ..Self::new(self.setup.clone()) }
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

    /// Each seat's position after move `index`.
    pub fn positions_after(&self, index: usize) -> &[u32] {
        &self.positions[index][..self.setup.players.len()]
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

    pub fn can_roll(&self) -> bool {
        !self.is_over() && self.moves.len() < MAX_ROLLS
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

    pub fn has_tally(&self) -> bool {
        self.is_over() || self.has_earlier_results()
    }

    pub fn has_earlier_results(&self) -> bool {
        self.earlier_results.iter().any(|&wins| wins > 0)
    }

    /// Everyone's exact chance from here, if the rules allow it. Before the draw, the players' are equal.
    pub fn chances(&self) -> Option<Forecast> {
        let mut forecast = self.setup.rules.has_exact_odds().then(|| Forecast::compute(&self.game))?;
        if self.awaits_draw {
            let even = (1.0 - forecast.tie) / forecast.wins.len() as f64;
            forecast.wins.fill(even);
        }
        Some(forecast)
    }

    /// The index of the last move that a person made.
    pub fn last_own_move(&self) -> Option<usize> {
        self.moves.iter().rposition(|step| !self.setup.players[step.seat].is_computer)
    }

    /// The index of the move that can be taken back.
    pub fn last_typed_move(&self) -> Option<usize> {
        let first_typed = self.typed_from?;
        self.last_own_move().filter(|&index| index >= first_typed)
    }
}
