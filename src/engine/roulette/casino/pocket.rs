use std::fmt;

use super::Table;
use super::description::DOUBLE_ZERO;

/// A pocket of a table's wheel. As text it is `17`, `0` or `00`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pocket {
    pub(super) table: Table,
    pub(super) number: u8,
}

impl Pocket {
    /// The table whose wheel it is on.
    pub fn table(self) -> Table {
        self.table
    }

    /// Its number, unless it is a zero.
    pub fn number(self) -> Option<u8> {
        (!matches!(self.number, 0 | DOUBLE_ZERO)).then_some(self.number)
    }

    /// Its column and row on the table, from the top left, unless it is a zero.
    pub fn cell(self) -> Option<(u8, u8)> {
        let (index, columns) = (self.number()? - 1, self.table.description().columns);
        Some((index % columns, index / columns))
    }

    /// Whether it is red. The other numbers are black, and a zero is neither.
    pub fn is_red(self) -> bool {
        self.table.description().red.contains(&self.number)
    }

    /// Its place in a set of pockets.
    pub(super) fn bit(self) -> u64 {
        1 << self.number
    }
}

impl fmt::Display for Pocket {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.number == DOUBLE_ZERO { f.write_str("00") } else { write!(f, "{}", self.number) }
    }
}
