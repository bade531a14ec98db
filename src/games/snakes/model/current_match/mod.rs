//! A game with its players, its moves and the tally of their wins.

mod by_link;
mod review;
mod save;
mod tally;
mod throw;
mod typed_rolls;

use recreo::snakes::{BestDie, Forecast, Game, Move, Roll, Rules};
pub use review::{Miss, Review};
use save::MatchSave;
pub use tally::Loss;
pub use throw::Throw;
use typed_rolls::read_typed_rolls;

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
    /// The dice of each move.
    throws: Vec<Throw>,
    /// Two dice that have been rolled, the lower first, and await a pick.
    pending: Option<[Roll; 2]>,
    /// Everyone's position after each move.
    positions: Vec<[u32; MOST_SEATS]>,
    awaits_draw: bool,
    /// Whether chance decided who started, and not a link or the players.
    pub(super) was_tossed: bool,
    /// From this move on, people's rolls were typed.
    typed_from: Option<usize>,
    /// The results of the earlier games: wins by seat, then ties.
    earlier_results: Vec<u64>,
    /// For each seat, whether it is played on another device.
    away: [bool; MOST_SEATS],
}

/// A `starter` counts only while nobody has been drawn to start.
#[derive(Clone, Debug)]
pub enum Action {
    Roll {
        starter: Option<usize>,
        throw: Throw,
    },
    /// A roll that nobody clicked for. It counts only if the game is still `expected`.
    AutoRoll {
        expected: Box<Game>,
        starter: Option<usize>,
        throw: Throw,
    },
    /// Plays one of the two dice, if the game is still `expected`.
    Pick {
        expected: Box<Game>,
        roll: Roll,
    },
    TypeRolls {
        starter: usize,
        text: String,
        /// How many moves are on the screen.
        seen: usize,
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
    /// Notes that the player who is up is on another device.
    SendTurn,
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
    const MIGRATIONS: &[Migration] = save::MIGRATIONS;
    type Action = Action;
    type Refusal = Refusal;
    type Save = MatchSave;

    fn apply(&mut self, action: Action, _: &mut Transaction) -> Result<(), Refusal> {
        match action {
            Action::AutoRoll { expected, .. } | Action::Pick { expected, .. } if *expected != self.game => {
                return Err(Refusal::Outdated);
            }
            Action::Roll { .. } | Action::AutoRoll { .. } | Action::TypeRolls { .. }
                if self.pending.is_some() =>
            {
                return Err(Refusal::PickFirst);
            }
            Action::Roll { starter, throw } | Action::AutoRoll { starter, throw, .. } => {
                self.was_tossed |= self.awaits_draw;
                self.typed_from = self.typed_from.filter(|_| self.is_computers_turn());
                self.set_turn_away(false);
                self.roll(starter, throw)?;
            }
            Action::Pick { roll, .. } => {
                let dice =
                    self.pending.take().filter(|dice| dice.contains(&roll)).ok_or(Refusal::Outdated)?;
                self.set_turn_away(false);
                self.play(None, &[Throw { roll, other: dice.into_iter().find(|&other| other != roll) }])?;
            }
            Action::TypeRolls { seen, .. } if seen < self.moves.len() => return Err(Refusal::WoundBack),
            Action::TypeRolls { starter, text, .. } => {
                self.typed_from.get_or_insert(self.moves.len());
                self.set_turn_away(false);
                self.play(Some(starter), &Throw::group(&self.setup.rules, &read_typed_rolls(&text)?)?)?;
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
            Action::SendTurn => self.set_turn_away(true),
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
        self.has_begun() && !self.is_over()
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
            throws: Vec::new(),
            pending: None,
            away: Default::default(),
            positions: Vec::new(),
            awaits_draw: setup.draws_starter,
            was_tossed: false,
            typed_from: None,
            earlier_results: vec![0; setup.rules.players() + 1],
            setup,
        }
    }

    /// The game that `first` starts (`None` leaves that to the draw), after the rolls that `digits` write.
    pub fn from_rolls(setup: Setup, first: Option<usize>, digits: &[Roll]) -> Result<Self, Refusal> {
        let throws = Throw::group(&setup.rules, digits)?;
        Self::from_throws(setup, first, &throws)
    }

    fn from_throws(setup: Setup, first: Option<usize>, throws: &[Throw]) -> Result<Self, Refusal> {
        let mut replayed = Self { awaits_draw: true, ..Self::new(setup) };
        if first.is_some() || !throws.is_empty() {
            replayed.play(first, throws)?;
        }
        Ok(replayed)
    }

    /// The same game, with the two dice that `digits` write waiting for a pick. No digits change nothing.
    pub fn with_pending(mut self, digits: &[Roll]) -> Result<Self, Refusal> {
        match *digits {
            [] => {}
            [one, other] if one != other && self.setup.rules.has_choice_of_die() && !self.awaits_draw => {
                self.roll(None, [one, other].into())?;
            }
            _ => return Err(Refusal::NotAChoice),
        }
        Ok(self)
    }

    /// Plays `throw`, unless it has to wait for a pick.
    fn roll(&mut self, starter: Option<usize>, throw: Throw) -> Result<(), Refusal> {
        if throw.other.is_some() != self.setup.rules.has_choice_of_die() {
            return Err(Refusal::Outdated);
        }
        self.pending = throw.choice().filter(|_| self.can_roll());
        self.play(starter, self.pending.is_none().then_some(throw).as_slice())
    }

    fn play(&mut self, starter: Option<usize>, throws: &[Throw]) -> Result<(), Refusal> {
        if self.moves.len() + throws.len() > MAX_ROLLS {
            return Err(Refusal::TooManyRolls);
        }
        if std::mem::take(&mut self.awaits_draw) {
            let starter = starter.ok_or(Refusal::Outdated)?;
            self.game = Game::new(self.setup.rules, starter).ok_or(Refusal::NoSuchSeat)?;
        }
        for (played, &throw) in throws.iter().enumerate() {
            self.moves.push(self.game.play(throw.roll).map_err(|_| Refusal::PastTheEnd(played))?);
            self.throws.push(throw);
            self.positions.push(std::array::from_fn(|seat| *self.game.positions().get(seat).unwrap_or(&0)));
        }
        Ok(())
    }

    /// The match as it stood after its first `count` moves.
    pub fn after(&self, count: usize) -> Self {
        let earlier = Self::from_throws(self.setup.clone(), self.first(), &self.throws[..count]);
        Self {
            was_tossed: self.was_tossed,
            typed_from: self.typed_from.filter(|&first_typed| first_typed < count),
            earlier_results: self.earlier_results.clone(),
            away: self.away,
            ..earlier.expect("these rolls were played once")
        }
    }

    pub(super) fn before_draw(&self) -> Self {
        Self {
            earlier_results: self.earlier_results.clone(),
            away: self.away,
            ..Self::new(self.setup.clone())
        }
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

    pub fn throws(&self) -> &[Throw] {
        &self.throws
    }

    pub fn last_throw(&self) -> Option<Throw> {
        self.throws.last().copied()
    }

    pub fn pending(&self) -> Option<[Roll; 2]> {
        self.pending
    }

    /// Its rolls and its pending dice, as links and saves write them.
    pub fn written_rolls(&self) -> [String; 2] {
        let played: Vec<_> = self.throws.iter().flat_map(|throw| throw.digits()).collect();
        [Roll::write_all(&played), Roll::write_all(self.pending.as_slice().as_flattened())]
    }

    pub fn has_begun(&self) -> bool {
        !self.moves.is_empty() || self.pending.is_some()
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

    /// Everyone's exact chance from here, if the rules allow it. Before the draw, the players' are equal. Of two dice
    /// that wait, the best is taken as picked.
    pub fn chances(&self) -> Option<Forecast> {
        let (rules, mut game) = (&self.setup.rules, self.game);
        if let Some(dice) = self.pending {
            game.play(BestDie::compute(rules).pick(game.position_up(), dice)).ok()?;
        }
        let mut forecast = rules.has_exact_odds().then(|| Forecast::compute(&game))?;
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
