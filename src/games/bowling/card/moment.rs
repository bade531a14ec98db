//! The balls that get a stamp.

use recreo::bowling::{Game, Mark};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    Strike,
    /// The third strike in a row.
    Turkey,
    /// More strikes in a row than that.
    Run(usize),
    Spare,
    Split,
}

impl Moment {
    /// What the last ball of `game` was, if it was any of these.
    pub fn of(game: &Game) -> Option<Self> {
        let marks = game.throws().iter().rev().map(|throw| throw.mark());
        match (marks.clone().next()?, marks.take_while(|&mark| mark == Mark::Strike).count()) {
            (Mark::Strike, 1 | 2) => Some(Self::Strike),
            (Mark::Strike, 3) => Some(Self::Turkey),
            (Mark::Strike, strikes) => Some(Self::Run(strikes)),
            (Mark::Spare, _) => Some(Self::Spare),
            (Mark::Split(_), _) => Some(Self::Split),
            _ => None,
        }
    }
}
