use std::fmt;

use super::PINS;

/// The pins left standing after a ball.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Leave(u16);

/// Row (from the head pin) and column (from the left) of pins 1 to 10.
const SPOTS: [(u8, u8); PINS as usize] =
    [(0, 3), (1, 2), (1, 4), (2, 1), (2, 3), (2, 5), (3, 0), (3, 2), (3, 4), (3, 6)];

impl Leave {
    /// Pin 1 is the lowest bit. `None` if a bit past pin 10 is set.
    pub fn from_bits(bits: u16) -> Option<Self> {
        (bits < 1 << PINS).then_some(Self(bits))
    }

    /// The inverse of [`Leave::from_bits`].
    pub fn bits(self) -> u16 {
        self.0
    }

    /// Every pin's number, row and column: four rows from the head pin, seven columns from the left.
    pub fn layout() -> impl Iterator<Item = (u8, u8, u8)> {
        (1..).zip(SPOTS).map(|(pin, (row, column))| (pin, row, column))
    }

    /// Whether `pin` stands.
    pub fn has(self, pin: u8) -> bool {
        self.0 & bit(pin) != 0
    }

    /// This leave with `pin` set up if it was down, or down if it stood.
    pub fn toggled(self, pin: u8) -> Self {
        Self(self.0 ^ bit(pin))
    }

    /// How many pins stand.
    pub fn count(self) -> u8 {
        self.0.count_ones() as u8
    }

    /// Whether the head pin is down and there is a gap between, or just ahead of, standing pins.
    pub fn is_split(self) -> bool {
        let standing = || Self::layout().filter(|&(pin, ..)| self.has(pin));
        let stands = |spot: (u8, u8)| standing().any(|(_, row, column)| (row, column) == spot);
        let columns = standing().fold(0u8, |columns, (_, _, column)| columns | 1 << column);
        let width = (u8::BITS - columns.leading_zeros()).saturating_sub(columns.trailing_zeros());
        let gap_between = width > columns.count_ones();
        let gap_ahead =
            || standing().any(|(_, row, column)| stands((row, column + 2)) && !stands((row - 1, column + 1)));
        !self.has(1) && (gap_between || gap_ahead())
    }
}

fn bit(pin: u8) -> u16 {
    if (1..=PINS).contains(&pin) { 1 << (pin - 1) } else { 0 }
}

/// As bowlers say it: `4-6-7`.
impl fmt::Display for Leave {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, pin) in (1..=PINS).filter(|&pin| self.has(pin)).enumerate() {
            write!(f, "{}{pin}", if index > 0 { "-" } else { "" })?;
        }
        Ok(())
    }
}
