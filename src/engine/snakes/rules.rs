use std::ops::RangeInclusive;

use rand::Rng;
use thiserror::Error;

use super::chain::Chain;
use super::{Board, HouseRule, HouseRules, HouseRulesError, Roll};
use crate::chance;

/// When a game stops, and who wins it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ending {
    /// At the end of the round in which someone arrives; the highest position wins.
    #[default]
    Round,
    /// At the end of the round in which the last player arrives; the highest position wins.
    All,
    /// As soon as someone reaches or passes the goal.
    First,
    /// As soon as someone is on the goal; a roll that would pass it is not moved.
    Exact,
    /// As soon as someone is on the goal; a roll that passes it counts back.
    Bounce,
}

impl Ending {
    /// Every ending.
    pub const ALL: [Self; 5] = [Self::Round, Self::All, Self::First, Self::Exact, Self::Bounce];

    /// Its name in links and saves.
    pub fn code(self) -> &'static str {
        match self {
            Self::Round => "round",
            Self::All => "all",
            Self::First => "first",
            Self::Exact => "exact",
            Self::Bounce => "bounce",
        }
    }

    /// The inverse of [`Ending::code`], in any letter case.
    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|ending| ending.code().eq_ignore_ascii_case(code))
    }

    /// Whether everyone gets the same number of rolls.
    pub fn finishes_round(self) -> bool {
        matches!(self, Self::Round | Self::All)
    }

    /// Whether it can be played on `board`.
    pub fn suits(self, board: &Board) -> bool {
        self != Self::All || *board == Board::CLASSROOM
    }

    /// Whether it can be played with house rules, or with a choice of die.
    pub fn allows_house_rules(self) -> bool {
        self != Self::All
    }

    /// Whether a token can go past the goal.
    pub fn allows_overshoot(self) -> bool {
        !matches!(self, Self::Exact | Self::Bounce)
    }
}

/// How a roll moves a token, before any snake or ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Travel {
    /// By the whole roll.
    Forward,
    /// To the goal, and back by the rest of the roll.
    Bounce,
    /// Not at all, as the roll would pass the goal.
    TooFar,
    /// Not at all, as it takes a six to enter the board.
    NeedsSix,
}

/// A board, an ending, a number of players and any house rules or choice of die that make a playable game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    board: Board,
    ending: Ending,
    players: usize,
    house_rules: HouseRules,
    has_choice_of_die: bool,
}

/// Why a board, an ending and a number of players don't go together.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum RulesError {
    /// The number of players is outside [`Rules::PLAYERS`].
    #[error("bad number of players")]
    Players,
    /// [`Ending::All`] is for the classroom board only.
    #[error("this ending needs the classroom board")]
    AllNeedsClassroom,
    /// From this square, the goal may never be reached.
    #[error("stuck for ever from {0}")]
    Stuck(u32),
    /// From this square, the goal takes over [`Rules::MAX_MEAN_MOVES`] on average.
    #[error("too long from {0}")]
    TooLong(u32),
}

/// Why a choice of die doesn't go with the other rules.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum ChoiceOfDieError {
    /// It doesn't go with [`Ending::All`].
    #[error("this ending takes no choice of die")]
    EndingAll,
    /// It goes with no house rule.
    #[error("a choice of die takes no house rules")]
    HouseRules,
}

/// Two players on the classroom board, finishing the round.
impl Default for Rules {
    fn default() -> Self {
        Self {
            board: Board::CLASSROOM,
            ending: Ending::Round,
            players: 2,
            house_rules: HouseRules::default(),
            has_choice_of_die: false,
        }
    }
}

pub(super) const MAX_PLAYERS: usize = 4;

impl Rules {
    /// How many may play.
    pub const PLAYERS: RangeInclusive<usize> = 2..=MAX_PLAYERS;
    /// The most moves that the goal may take, on average, from any square that can be reached.
    pub const MAX_MEAN_MOVES: u32 = 500;

    /// Checks that a game under these rules ends in reasonable time.
    pub fn new(board: Board, ending: Ending, players: usize) -> Result<Self, RulesError> {
        if !Self::PLAYERS.contains(&players) {
            return Err(RulesError::Players);
        }
        if !ending.suits(&board) {
            return Err(RulesError::AllNeedsClassroom);
        }
        let rules = Self { board, ending, players, ..Self::default() };
        let means = Chain::new(&rules).mean_moves().map_err(RulesError::Stuck)?;
        match means.iter().position(|mean| !(0.0..=f64::from(Self::MAX_MEAN_MOVES)).contains(mean)) {
            Some(square) => Err(RulesError::TooLong(square as u32)),
            None => Ok(rules),
        }
    }

    /// Two players on any board. The caller has a fixed number of rolls, so the game need not end.
    pub(crate) fn unchecked(board: Board, ending: Ending) -> Self {
        Self { board, ending, ..Self::default() }
    }

    /// The same board, ending and players, under `house_rules` alone.
    pub fn with_house_rules(self, house_rules: HouseRules) -> Result<Self, HouseRulesError> {
        if !self.ending.allows_house_rules() && !house_rules.is_empty() {
            return Err(HouseRulesError::EndingAll);
        }
        if self.has_choice_of_die && !house_rules.is_empty() {
            return Err(HouseRulesError::ChoiceOfDie);
        }
        let rules = Self { house_rules, ..self };
        // If a token can't surely be bumped from its first square, it can stay ahead all the way.
        let first_square = rules.step(0, Roll::SIX).1;
        let is_surely_bumped = |roll| {
            rules.step(0, roll).1 == first_square
                && rules.bumps_on(first_square)
                && !rules.rolls_again(roll, first_square)
        };
        if Roll::all().all(is_surely_bumped) {
            return Err(HouseRulesError::EndlessBumping(first_square));
        }
        Ok(rules)
    }

    /// The same rules, but a move is a roll of two dice, of which the player picks one. A
    /// [`Game`](super::Game) is given the die that was picked. The odds and the simulation are for players who always
    /// pick the [`BestDie`](super::BestDie).
    pub fn with_choice_of_die(self) -> Result<Self, ChoiceOfDieError> {
        if !self.ending.allows_house_rules() {
            Err(ChoiceOfDieError::EndingAll)
        } else if !self.house_rules.is_empty() {
            Err(ChoiceOfDieError::HouseRules)
        } else {
            Ok(Self { has_choice_of_die: true, ..self })
        }
    }

    /// Whether a move is a roll of two dice, of which the player picks one.
    pub fn has_choice_of_die(&self) -> bool {
        self.has_choice_of_die
    }

    /// The house rules.
    pub fn house_rules(&self) -> HouseRules {
        self.house_rules
    }

    /// Whether players never affect one another, which [`Forecast`](super::Forecast) relies on.
    pub fn has_exact_odds(&self) -> bool {
        !self.house_rules.contains(HouseRule::Bump)
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The ending.
    pub fn ending(&self) -> Ending {
        self.ending
    }

    /// The number of players.
    pub fn players(&self) -> usize {
        self.players
    }

    /// A fair draw of the seat that starts.
    pub fn draw_starter(&self, rng: &mut impl Rng) -> usize {
        chance::draw(rng, self.players as u8).into()
    }

    /// How `roll` moves a token that is at `from`.
    #[inline(always)]
    pub fn travel(&self, from: u32, roll: Roll) -> Travel {
        if from == 0 && roll != Roll::SIX && self.house_rules.contains(HouseRule::EnterOnSix) {
            return Travel::NeedsSix;
        }
        match self.ending {
            Ending::Round | Ending::All | Ending::First => Travel::Forward,
            _ if from + roll.face() as u32 <= self.board.goal() => Travel::Forward,
            Ending::Exact => Travel::TooFar,
            Ending::Bounce => Travel::Bounce,
        }
    }

    /// The squares that a token at `from` steps on for `roll`, before any snake or ladder.
    pub fn path(&self, from: u32, roll: Roll) -> Vec<u32> {
        let (goal, (landed, _)) = (self.board.goal(), self.step(from, roll));
        match self.travel(from, roll) {
            Travel::Bounce => (from + 1..=goal).chain((landed..goal).rev()).collect(),
            _ => (from + 1..=landed).collect(),
        }
    }

    /// Where a roll from `from` lands, and where the token then ends up.
    #[inline(always)]
    pub fn step(&self, from: u32, roll: Roll) -> (u32, u32) {
        let reached = from + roll.face() as u32;
        let landed = match self.travel(from, roll) {
            Travel::Forward => reached,
            Travel::Bounce => 2 * self.board.goal() - reached,
            Travel::TooFar | Travel::NeedsSix => from,
        };
        (landed, self.board.end_of(landed))
    }

    /// Whether a turn goes on after `roll` has left its token at `position`.
    pub(super) fn rolls_again(&self, roll: Roll, position: u32) -> bool {
        self.house_rules.contains(HouseRule::SixAgain) && roll == Roll::SIX && position < self.board.goal()
    }

    /// Whether a token that ends a move at `position` sends another there back to the start.
    pub(super) fn bumps_on(&self, position: u32) -> bool {
        self.house_rules.contains(HouseRule::Bump) && (1..self.board.goal()).contains(&position)
    }
}
