use recreo::snakes::{BadRoll, BoardError, ChoiceOfDieError, HouseRulesError, RulesError};

use crate::state::value::ValueError;

/// Why a move, a board, a set-up or a link is refused.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    /// The game ends after this many of the rolls.
    PastTheEnd(usize),
    TooManyRolls,
    NoRolls,
    /// This item of a list, counted from 1, has several digits where others have one.
    JoinedRolls {
        number: usize,
        found: String,
    },
    /// With a choice of die, this many digits are not two to a move.
    OddDigits(usize),
    /// What should be two dice that await a pick is not.
    NotAChoice,
    /// Two dice await a pick.
    PickFirst,
    /// Rolls were typed while the replay showed an earlier move.
    WoundBack,
    /// Two seats of a link have one animal.
    SharedAnimal,
    NoSuchSeat,
    /// The action was meant for a game that has changed since, in another tab.
    Outdated,
    Roll(BadRoll),
    Board(BoardError),
    /// The width and height of a board.
    NotSquare(u32, u32),
    /// A board's last number, which has no pair.
    JumpWithOneEnd(u32),
    Rules(RulesError),
    HouseRules(HouseRulesError),
    ChoiceOfDie(ChoiceOfDieError),
    Value(ValueError),
}

impl From<BadRoll> for Refusal {
    fn from(error: BadRoll) -> Self {
        Self::Roll(error)
    }
}

impl From<BoardError> for Refusal {
    fn from(error: BoardError) -> Self {
        Self::Board(error)
    }
}

impl From<RulesError> for Refusal {
    fn from(error: RulesError) -> Self {
        Self::Rules(error)
    }
}

impl From<HouseRulesError> for Refusal {
    fn from(error: HouseRulesError) -> Self {
        Self::HouseRules(error)
    }
}

impl From<ChoiceOfDieError> for Refusal {
    fn from(error: ChoiceOfDieError) -> Self {
        Self::ChoiceOfDie(error)
    }
}

impl From<ValueError> for Refusal {
    fn from(error: ValueError) -> Self {
        Self::Value(error)
    }
}
