use rand::Rng;
use thiserror::Error;

use crate::chance;
use crate::input::{is_blank, is_dash};

/// A face of the six-sided die.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roll(u8);

/// Something in a list of rolls is not a face of the die.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error("roll {number} is {found}")]
pub struct BadRoll {
    /// Which roll, from 1.
    pub number: usize,
    /// What stands there.
    pub found: char,
}

impl Roll {
    pub(crate) const FACES: u8 = 6;
    pub(super) const SIX: Self = Self(6);

    /// `None` outside 1 to 6.
    pub fn new(face: u8) -> Option<Self> {
        (1..=Self::FACES).contains(&face).then_some(Self(face))
    }

    /// A fair roll.
    pub fn draw(rng: &mut impl Rng) -> Self {
        Self::from_index(chance::draw(rng, Self::FACES))
    }

    /// The number rolled.
    pub fn face(self) -> u8 {
        self.0
    }

    /// Reads rolls, a digit each: `3516`, `3 5 1 6`, `3-5-1-6`, `[3, 5, 1, 6]` or one a line. A dash that
    /// starts a number, as in `2 -3`, is a minus sign, and is refused.
    pub fn read_all(text: &str) -> Result<Vec<Self>, BadRoll> {
        let is_digit = |c: char| c.is_ascii_digit();
        let is_separator = |&(at, c): &(usize, char)| {
            let is_sign =
                || !text[..at].ends_with(is_digit) && text[at + c.len_utf8()..].starts_with(is_digit);
            is_blank(c) || ",;|[](){}\"'".contains(c) || is_dash(c) && !is_sign()
        };
        let read = |((_, found), number): ((usize, char), usize)| {
            found.to_digit(10).and_then(|face| Self::new(face as u8)).ok_or(BadRoll { number, found })
        };
        text.char_indices().filter(|written| !is_separator(written)).zip(1..).map(read).collect()
    }

    /// The inverse of [`Roll::read_all`].
    pub fn write_all(rolls: &[Self]) -> String {
        rolls.iter().map(|roll| char::from(b'0' + roll.0)).collect()
    }

    pub(crate) fn from_index(index: u8) -> Self {
        Self(index + 1)
    }

    pub(super) fn all() -> impl Iterator<Item = Self> {
        (1..=Self::FACES).map(Self)
    }
}
