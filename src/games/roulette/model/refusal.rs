use recreo::input::AmountError;
use recreo::roulette::{BetError, PlanError, TableError};

use crate::state::value::ValueError;

/// Why a bet, a spin, a plan or a link is refused.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    Table(TableError),
    Amount(AmountError),
    Bet(BetError),
    Plan(PlanError),
    Value(ValueError),
}

impl From<TableError> for Refusal {
    fn from(error: TableError) -> Self {
        Self::Table(error)
    }
}

impl From<AmountError> for Refusal {
    fn from(error: AmountError) -> Self {
        Self::Amount(error)
    }
}

impl From<BetError> for Refusal {
    fn from(error: BetError) -> Self {
        Self::Bet(error)
    }
}

impl From<ValueError> for Refusal {
    fn from(error: ValueError) -> Self {
        Self::Value(error)
    }
}
