use std::fmt;

use super::{BowlingCase, Mistake, RouletteCase, SnakesCase, SnakesEnding};

/// One line of input, which is what `to_string` gives.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Case {
    /// `X|7/|9-|X|-8|8/|-6|X|X|X||81`
    Bowling(BowlingCase),
    /// `4 3 6 2 …`
    Snakes(SnakesCase),
    /// `7 2 10000 8`
    Roulette(RouletteCase),
}

impl Case {
    /// The right answer: whole numbers between single spaces.
    pub fn answer(&self) -> String {
        self.answer_with(None)
    }

    /// The answer of a program that has just this mistake, or none.
    pub fn answer_with(&self, mistake: Option<Mistake>) -> String {
        match self {
            Self::Bowling(case) => case.answer(mistake),
            Self::Snakes(case) => case.answer(mistake),
            Self::Roulette(case) => case.answer(mistake),
        }
    }

    /// The same line under `ending`, which only snakes has.
    pub(super) fn with_ending(&self, ending: SnakesEnding) -> Self {
        match self {
            Self::Snakes(case) => Self::Snakes(case.with_ending(ending)),
            other => other.clone(),
        }
    }

    /// How much there is to read. Every line of snakes is as long, so there it is the rolls that are played.
    pub(super) fn length(&self) -> usize {
        match self {
            Self::Snakes(case) => case.played_rolls().len(),
            other => other.to_string().len(),
        }
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Bowling(case) => case.game().fmt(f),
            Self::Snakes(case) => case.fmt(f),
            Self::Roulette(case) => case.fmt(f),
        }
    }
}
