use recreo::bowling::{BallError, CardError};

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
