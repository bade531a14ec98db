use std::ops::RangeInclusive;

use recreo::input::{AmountError, read_amount};
use recreo::roulette::{BetError, PlanError};
use recreo::snakes::{BadRoll, BoardError, RulesError};

use crate::old::play::snakes;

/// What is wrong with a link, or with a form that makes one.
#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    UnknownPage,
    TooLong,
    BadValue { name: &'static str, value: String, why: Why },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Why {
    NotOneOf(&'static str),
    OutOfRange(RangeInclusive<u64>),
    NameTooLong,
    Amount(AmountError),
    Board(BoardError),
    Rules(RulesError),
    Roll(BadRoll),
    Rolls(snakes::Refusal),
    Bet(BetError),
    Plan(PlanError),
}

pub fn read_within(text: &str, range: RangeInclusive<u64>) -> Result<u64, Why> {
    let number = match read_amount(text) {
        Err(AmountError::Zero) => Some(0),
        other => other.ok(),
    };
    number.filter(|number| range.contains(number)).ok_or(Why::OutOfRange(range))
}

/// A link's parameters, decoded.
pub struct Params(pub Vec<(String, String)>);

impl Params {
    pub fn parse(query: &str) -> Self {
        Self(form_urlencoded::parse(query.as_bytes()).into_owned().collect())
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub fn read<T>(
        &self,
        name: &'static str,
        read: impl Fn(&str) -> Result<T, Why>,
    ) -> Result<Option<T>, Problem> {
        self.get(name).map(read).transpose().map_err(|why| self.refuse(name, why))
    }

    pub fn refuse(&self, name: &'static str, why: Why) -> Problem {
        const SHOWN: usize = 24;
        let whole = self.get(name).unwrap_or_default();
        let value = whole.chars().take(SHOWN).chain(whole.chars().nth(SHOWN).map(|_| '…')).collect();
        Problem::BadValue { name, value, why }
    }
}
