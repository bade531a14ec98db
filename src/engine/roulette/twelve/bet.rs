use std::fmt;
use std::str::FromStr;

use rand::Rng;
use thiserror::Error;

use super::Table;
use crate::input::{is_blank, is_dash};
use crate::roulette::casino::{self, Pocket};

/// A pocket of the wheel, and a cell of the table: 1 to 12.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Number(u8);

impl Number {
    /// How many there are.
    pub const COUNT: u8 = 12;
    const COLUMNS: u8 = 4;

    /// `None` outside 1 to 12.
    pub fn new(number: u8) -> Option<Self> {
        (1..=Self::COUNT).contains(&number).then_some(Self(number))
    }

    /// A fair spin.
    pub fn draw(rng: &mut impl Rng) -> Self {
        Self::of(casino::Table::House.draw(rng))
    }

    /// All of them, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::COUNT).map(Self)
    }

    /// The number itself.
    pub fn get(self) -> u8 {
        self.0
    }

    /// Its column and row on the table, from the top left.
    pub fn cell(self) -> (u8, u8) {
        self.at(Table::House).cell().expect("these tables have no zero")
    }

    fn of(pocket: Pocket) -> Self {
        Self(pocket.number().expect("these tables have no zero"))
    }

    pub(super) fn at(self, table: Table) -> Pocket {
        casino::Table::from(table).pocket_at(self.0 - 1)
    }
}

impl FromStr for Number {
    type Err = BetError;

    fn from_str(text: &str) -> Result<Self, BetError> {
        text.trim_matches(is_blank).parse().ok().and_then(Self::new).ok_or(BetError::NoSuchNumber)
    }
}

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

impl FromStr for Position {
    type Err = BetError;

    fn from_str(text: &str) -> Result<Self, BetError> {
        let all = [Self::Alone, Self::Above, Self::Right, Self::Below, Self::Left];
        let index = text.trim_matches(is_blank).parse::<usize>().ok();
        index.and_then(|index| all.get(index).copied()).ok_or(BetError::NoSuchPosition)
    }
}

/// A bet on one number, or on two that share an edge. As text it is `7` or `7-8`, the lower first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bet {
    low: Number,
    high: Number,
}

/// Why something is not a bet.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum BetError {
    /// It is not a number from 1 to 12.
    #[error("no such number")]
    NoSuchNumber,
    /// It is not a position from 0 to 4.
    #[error("no such position")]
    NoSuchPosition,
    /// The position points off the table.
    #[error("off the table")]
    OffTable(Number, Position),
    /// The two numbers share no edge.
    #[error("not adjacent")]
    NotAdjacent,
}

impl Bet {
    /// The bet on `number` alone.
    pub fn on(number: Number) -> Self {
        Self { low: number, high: number }
    }

    /// The bet on two numbers, in either order.
    pub fn between(a: Number, b: Number) -> Result<Self, BetError> {
        let pockets = [a, b].map(|number| number.at(Table::House));
        casino::Table::House.bet_on(&pockets).map(Self::of).ok_or(BetError::NotAdjacent)
    }

    /// The bet at `position` from `number`.
    pub fn at(number: Number, position: Position) -> Result<Self, BetError> {
        let other = match position {
            Position::Alone => return Ok(Self::on(number)),
            Position::Above => number.0.saturating_sub(Number::COLUMNS),
            Position::Right => number.0 + 1,
            Position::Below => number.0 + Number::COLUMNS,
            Position::Left => number.0 - 1,
        };
        let bet = Number::new(other).and_then(|other| Self::between(number, other).ok());
        bet.ok_or(BetError::OffTable(number, position))
    }

    /// All 29 bets.
    pub fn all() -> impl Iterator<Item = Self> {
        let positions = [Position::Alone, Position::Right, Position::Below];
        Number::all().flat_map(move |number| positions.map(|position| Self::at(number, position))).flatten()
    }

    /// Its lower and higher number, which are the same for a bet on one.
    pub fn numbers(self) -> (Number, Number) {
        (self.low, self.high)
    }

    /// How many pockets win it.
    pub fn pockets(self) -> u8 {
        if self.low == self.high { 1 } else { 2 }
    }

    /// Its chance of winning.
    pub fn chance(self) -> f64 {
        self.made_at(Table::House).chance()
    }

    /// Whether `pocket` wins it.
    pub fn covers(self, pocket: Number) -> bool {
        pocket == self.low || pocket == self.high
    }

    /// The same bet at `table`, in the terms of [`casino`].
    pub fn made_at(self, table: Table) -> casino::Bet {
        let pockets = [self.low.at(table), self.high.at(table)];
        let bet = casino::Table::from(table).bet_on(&pockets[..self.pockets().into()]);
        bet.expect("both tables have the same bets")
    }

    pub(super) fn of(bet: casino::Bet) -> Self {
        let mut numbers = bet.pockets().map(Number::of);
        let low = numbers.next().expect("a bet is on some pocket");
        Self { low, high: numbers.next().unwrap_or(low) }
    }
}

impl fmt::Display for Bet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.pockets() {
            1 => write!(f, "{}", self.low.0),
            _ => write!(f, "{}-{}", self.low.0, self.high.0),
        }
    }
}

impl FromStr for Bet {
    type Err = BetError;

    fn from_str(text: &str) -> Result<Self, BetError> {
        match text.split_once(is_dash) {
            Some((a, b)) => Self::between(a.parse()?, b.parse()?),
            None => text.parse().map(Self::on),
        }
    }
}
