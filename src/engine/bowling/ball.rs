use std::fmt;

use super::{Leave, PINS};

/// One delivery, with as much as is known about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ball {
    /// This many pins fell.
    Pins(u8),
    /// It scores nothing, whatever fell.
    Foul,
    /// A first ball that felled this many, 1 to 8, and left a split.
    Split(u8),
    /// A first ball that left exactly these pins.
    Leaving(Leave),
}

impl Ball {
    /// The pins that it scores.
    pub fn pins(self) -> u8 {
        match self {
            Self::Pins(pins) | Self::Split(pins) => pins,
            Self::Foul => 0,
            Self::Leaving(leave) => PINS - leave.count(),
        }
    }

    pub(super) fn is_split(self) -> bool {
        match self {
            Self::Split(_) => true,
            Self::Leaving(leave) => leave.is_split(),
            Self::Pins(_) | Self::Foul => false,
        }
    }
}

/// What a score sheet shows for a ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// `X`
    Strike,
    /// `/`
    Spare,
    /// `-`
    Miss,
    /// `F`
    Foul,
    /// `1` to `9`
    Pins(u8),
    /// `(1)` to `(8)`
    Split(u8),
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Strike => f.write_str("X"),
            Self::Spare => f.write_str("/"),
            Self::Miss => f.write_str("-"),
            Self::Foul => f.write_str("F"),
            Self::Pins(pins) => write!(f, "{pins}"),
            Self::Split(pins) => write!(f, "({pins})"),
        }
    }
}
