use recreo::input::AmountError;
use recreo::roulette::casino::{LayoutError, MaxUnderFirstBet, Pocket, Position, StepsError};
use recreo::roulette::{Money, PlanError, TableError};

use crate::state::value::ValueError;

/// Why a bet, a spin, a plan or a link is refused.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    Table(TableError),
    Amount(AmountError),
    NoSuchNumber,
    NoSuchPosition,
    /// No number lies at that position from this one.
    OffTable(Pocket, Position),
    Plan(PlanError, Amounts),
    Layout(LayoutError),
    Steps(StepsError),
    Max(MaxUnderFirstBet),
    Value(ValueError),
}

/// The sums of a plan that was refused. A link may have left some of them to their defaults.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Amounts {
    pub stake: Money,
    /// All the stakes of a spin.
    pub staked: Money,
    pub start: Money,
    pub target: Money,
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

impl From<LayoutError> for Refusal {
    fn from(error: LayoutError) -> Self {
        Self::Layout(error)
    }
}

impl From<ValueError> for Refusal {
    fn from(error: ValueError) -> Self {
        Self::Value(error)
    }
}
