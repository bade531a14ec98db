use super::picks::Picks;
use super::{BowlingCase, Case, Mistake, RouletteCase, SnakesCase};
use crate::snakes::Ending;

/// A program to write. Each follows its game's default rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Exercise {
    /// From a whole game, print the score.
    Bowling,
    /// From sixty rolls, print the winner (1, 2, or 0 for a tie) and the rounds.
    Snakes(SnakesEnding),
    /// From a number, a position, a stake and a pocket, print what is won, lost and left.
    Roulette,
}

/// The endings that the snakes exercise can ask for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SnakesEnding {
    /// [`Ending::Round`].
    #[default]
    Round,
    /// [`Ending::All`].
    All,
}

impl SnakesEnding {
    /// Both endings.
    pub const BOTH: [Self; 2] = [Self::Round, Self::All];

    /// Its name in links.
    pub fn code(self) -> &'static str {
        Ending::from(self).code()
    }

    pub(super) fn other(self) -> Self {
        if self == Self::Round { Self::All } else { Self::Round }
    }
}

impl From<SnakesEnding> for Ending {
    fn from(ending: SnakesEnding) -> Self {
        match ending {
            SnakesEnding::Round => Self::Round,
            SnakesEnding::All => Self::All,
        }
    }
}

impl Exercise {
    /// The three exercises, with this ending for snakes.
    pub fn all(ending: SnakesEnding) -> [Self; 3] {
        [Self::Bowling, Self::Snakes(ending), Self::Roulette]
    }

    /// Its name in links, which is its game's.
    pub fn code(self) -> &'static str {
        match self {
            Self::Bowling => "bowling",
            Self::Snakes(_) => "snakes",
            Self::Roulette => "roulette",
        }
    }

    /// The mistakes that marking can name.
    pub fn mistakes(self) -> &'static [Mistake] {
        use Mistake::*;
        match self {
            Self::Bowling => &[NoBonus, StrikeOneBall, BonusTwice, NoLastBonus],
            Self::Snakes(_) => &[OtherEnding, NoJumps, SnakesClimb, PastGoal, NoTie],
            Self::Roulette => &[StakeInGain, SwappedGains, OneNumber, Wraps],
        }
    }

    /// How many numbers an answer has.
    pub fn numbers_in_answer(self) -> usize {
        match self {
            Self::Bowling => 1,
            Self::Snakes(_) => 2,
            Self::Roulette => 3,
        }
    }

    /// The inverse of a case's `to_string`. `None` if `line` is no case of this exercise.
    pub fn read_case(self, line: &str) -> Option<Case> {
        Some(match self {
            Self::Bowling => Case::Bowling(BowlingCase::read(line)?),
            Self::Snakes(ending) => Case::Snakes(SnakesCase::read(line, ending)?),
            Self::Roulette => Case::Roulette(RouletteCase::read(line)?),
        })
    }

    /// A case to explain the exercise by. No set has it, so showing its answer gives nothing away.
    pub fn worked_case(self) -> Case {
        let line = match self {
            Self::Bowling => "X|7/|9-|X|-8|8/|-6|X|X|X||81",
            Self::Snakes(_) => "436255163542614356425316625341452631546213365124416532253614",
            Self::Roulette => "7 2 10000 8",
        };
        self.read_case(line).expect("the worked case is a case")
    }

    /// A program with no mistake, and then one with each.
    pub(super) fn programs(self) -> impl Iterator<Item = Option<Mistake>> {
        [None].into_iter().chain(self.mistakes().iter().copied().map(Some))
    }

    /// The kinds of case with which every set begins.
    pub(super) fn first_cases(self, picks: &mut Picks) -> Vec<Case> {
        match self {
            Self::Bowling => BowlingCase::first_cases(picks).map(Case::Bowling).into(),
            Self::Snakes(_) => Vec::new(),
            Self::Roulette => RouletteCase::first_cases(picks).into_iter().map(Case::Roulette).collect(),
        }
    }

    pub(super) fn draw_case(self, picks: &mut Picks) -> Case {
        match self {
            Self::Bowling => Case::Bowling(BowlingCase::draw(picks)),
            Self::Snakes(ending) => Case::Snakes(SnakesCase::draw(picks, ending)),
            Self::Roulette => Case::Roulette(RouletteCase::draw(picks)),
        }
    }
}
