use super::{Bet, Pocket};
use crate::input::is_blank;

/// Where a bet lies in relation to a number. As text it is 0 to 4, in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Position {
    /// On the number alone.
    Alone,
    /// Shared with the number above.
    Above,
    /// Shared with the number to the right.
    Right,
    /// Shared with the number below.
    Below,
    /// Shared with the number to the left.
    Left,
}

impl Position {
    /// Every position, from 0 to 4.
    pub const ALL: [Self; 5] = [Self::Alone, Self::Above, Self::Right, Self::Below, Self::Left];

    /// The position written as a digit.
    pub fn read(text: &str) -> Option<Self> {
        Self::ALL.get(text.trim_matches(is_blank).parse::<usize>().ok()?).copied()
    }

    /// The bet at this position from `pocket`. `None` if no number lies that way.
    pub fn bet_from(self, pocket: Pocket) -> Option<Bet> {
        let table = pocket.table();
        let (across, down) = match self {
            Self::Alone => return table.bet_on(&[pocket]),
            Self::Above => (0, -1),
            Self::Right => (1, 0),
            Self::Below => (0, 1),
            Self::Left => (-1, 0),
        };
        let (x, y) = pocket.cell()?;
        let cell = (x.checked_add_signed(across)?, y.checked_add_signed(down)?);
        table.bet_on(&[pocket, table.pockets().find(|other| other.cell() == Some(cell))?])
    }
}
