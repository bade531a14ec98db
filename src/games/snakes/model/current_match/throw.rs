use rand::Rng;
use recreo::snakes::{Roll, Rules};

use crate::games::snakes::model::Refusal;

/// The die of one move, or its two dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Throw {
    /// Once the move is made, this is the die that was played.
    pub roll: Roll,
    pub other: Option<Roll>,
}

impl From<[Roll; 2]> for Throw {
    fn from([roll, other]: [Roll; 2]) -> Self {
        Self { roll, other: Some(other) }
    }
}

impl Throw {
    pub fn draw(rules: &Rules, rng: &mut impl Rng) -> Self {
        Self { roll: Roll::draw(rng), other: rules.has_choice_of_die().then(|| Roll::draw(rng)) }
    }

    /// The throws that these digits write: one each, or two, the die that was played first.
    pub fn group(rules: &Rules, digits: &[Roll]) -> Result<Vec<Self>, Refusal> {
        match digits.as_chunks() {
            _ if !rules.has_choice_of_die() => {
                Ok(digits.iter().map(|&roll| Self { roll, other: None }).collect())
            }
            (pairs, []) => Ok(pairs.iter().copied().map(Self::from).collect()),
            _ => Err(Refusal::OddDigits(digits.len())),
        }
    }

    pub fn digits(self) -> impl Iterator<Item = Roll> {
        [self.roll].into_iter().chain(self.other)
    }

    /// Its two dice, the lower first, so that they don't change places when one is picked.
    pub fn pair(self) -> Option<[Roll; 2]> {
        let Self { roll, other } = self;
        other.map(|other| if roll.face() <= other.face() { [roll, other] } else { [other, roll] })
    }

    /// The same, unless they are a double.
    pub fn choice(self) -> Option<[Roll; 2]> {
        self.pair().filter(|[low, high]| low != high)
    }
}
