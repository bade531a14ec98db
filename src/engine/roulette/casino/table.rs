use std::sync::LazyLock;

use rand::Rng;

use super::description::{AMERICAN, DOUBLE_ZERO, Description, EUROPEAN, FAIR, HOUSE};
use super::{Bet, Pocket};
use crate::chance;
use crate::input::{is_blank, is_dash};
use crate::roulette::Money;

/// A wheel, the bets that can be made on it, and what they gain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Table {
    /// Twelve numbers. It gains 200% on one and 100% on two.
    #[default]
    House,
    /// Twelve numbers, with gains that leave the house nothing.
    Fair,
    /// 0 and 1 to 36.
    European,
    /// 0, 00 and 1 to 36.
    American,
}

impl Table {
    /// Every table.
    pub const ALL: &[Self] = &[Self::House, Self::Fair, Self::European, Self::American];
    /// The most that may ride on one spin.
    pub const LIMIT: Money = 1_000_000_000;

    pub(super) fn description(self) -> &'static Description {
        match self {
            Self::House => &HOUSE,
            Self::Fair => &FAIR,
            Self::European => &EUROPEAN,
            Self::American => &AMERICAN,
        }
    }

    /// Its name in links and saves.
    pub fn code(self) -> &'static str {
        self.description().code
    }

    /// The inverse of [`Table::code`], in any letter case.
    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|table| table.code().eq_ignore_ascii_case(code))
    }

    /// Its pockets: any zeros, and then the numbers in order.
    pub fn pockets(self) -> impl ExactSizeIterator<Item = Pocket> {
        (0..self.pocket_count()).map(move |index| self.pocket_at(index))
    }

    /// The same pockets, clockwise round the wheel.
    pub fn wheel(self) -> impl ExactSizeIterator<Item = Pocket> {
        self.description().wheel.iter().map(move |&number| Pocket { table: self, number })
    }

    /// How many of them are zeros.
    pub fn zeros(self) -> u8 {
        self.description().zeros.len() as u8
    }

    /// The columns and the rows in which the other numbers lie.
    pub fn size(self) -> (u8, u8) {
        let columns = self.description().columns;
        (columns, (self.pocket_count() - self.zeros()) / columns)
    }

    /// A fair spin.
    pub fn draw(self, rng: &mut impl Rng) -> Pocket {
        self.pocket_at(chance::draw(rng, self.pocket_count()))
    }

    /// The pocket written as `17` or `00`.
    pub fn read_pocket(self, text: &str) -> Option<Pocket> {
        let number = match text.trim_matches(is_blank) {
            "00" => DOUBLE_ZERO,
            digits => digits.parse().ok().filter(|&number| number != DOUBLE_ZERO)?,
        };
        self.description().wheel.contains(&number).then_some(Pocket { table: self, number })
    }

    /// Every bet, from those on the fewest pockets.
    pub fn bets(self) -> &'static [Bet] {
        static BETS: LazyLock<Vec<Vec<Bet>>> =
            LazyLock::new(|| Table::ALL.iter().copied().map(Bet::list).collect());
        &BETS[self as usize]
    }

    /// The bet on just these pockets, in any order and each named once.
    pub fn bet_on(self, pockets: &[Pocket]) -> Option<Bet> {
        let covered = pockets.iter().fold(0, |covered, pocket| covered | pocket.bit());
        let bet = self.bets().iter().copied().find(|bet| bet.covered == covered)?;
        (usize::from(bet.size()) == pockets.len()).then_some(bet)
    }

    /// The bet written as `17`, `0-00-2` or `red`, in any order and letter case.
    pub fn read_bet(self, text: &str) -> Option<Bet> {
        let pockets: Option<Vec<_>> = text.split(is_dash).map(|part| self.read_pocket(part)).collect();
        let name = text.trim_matches(is_blank);
        let is_named = |bet: &Bet| bet.group().is_some_and(|group| group.code().eq_ignore_ascii_case(name));
        match pockets {
            Some(pockets) => self.bet_on(&pockets),
            None => self.bets().iter().copied().find(is_named),
        }
    }

    pub(super) fn pocket_count(self) -> u8 {
        self.description().wheel.len() as u8
    }

    /// The pocket at `index` in [`Table::pockets`].
    pub(super) fn pocket_at(self, index: u8) -> Pocket {
        let zero = self.description().zeros.get(usize::from(index)).copied();
        Pocket { table: self, number: zero.unwrap_or_else(|| index - self.zeros() + 1) }
    }
}
