use recreo::bowling::{BallError, CardError, LineError, NaiveDate};

use crate::state::value::ValueError;

/// Why an action of bowling changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Ball(BallError),
    SpareOnFirstBall,
    Card(CardError),
    /// A name, a date or a text.
    Value(ValueError),
    Average(ValueError),
    Basis(ValueError),
    Percent(ValueError),
    AbsentLess(ValueError),
    Total(ValueError),
    /// A name holds a colon and then a bar, so the card's text would not read back.
    NameLikeTwoLines,
    NoTeamName,
    /// A league's points are no number, or out of range.
    Points,
    /// A range of dates ends before it starts.
    DatesReversed {
        from: NaiveDate,
        to: NaiveDate,
    },
    /// A line of balls that can't be read, and the part of it that is at fault.
    Line {
        error: LineError,
        found: String,
    },
    /// A challenge is not one bowler's finished game.
    NotOneGame,
    /// The draft's question has to be answered first.
    DraftWaits,
    HistoryFull,
    ImportTooLong,
    TooManyGames,
    TooManyUnread,
    TableTooLarge,
    BadJson {
        line: usize,
        column: usize,
    },
    /// The action was meant for a card that has changed since, in another tab.
    Outdated,
}

impl From<ValueError> for Refusal {
    fn from(error: ValueError) -> Self {
        Self::Value(error)
    }
}
