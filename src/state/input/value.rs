//! Reading the values that links and forms have in common.

use std::ops::RangeInclusive;

use chrono::{Datelike, NaiveDate};
use recreo::input::{AmountError, Name, is_too_long, read_amount};

/// Why a typed or linked value is refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ValueError {
    NotOneOf(Vec<&'static str>),
    OutOfRange(RangeInclusive<u64>),
    NotADate,
    NameTooLong,
    TextTooLong,
}

/// A whole number within `range`, with or without thousands separators.
pub fn read_whole<T>(text: &str, range: RangeInclusive<T>) -> Result<T, ValueError>
where
    T: Copy + Into<u64> + TryFrom<u64>,
{
    let range = (*range.start()).into()..=(*range.end()).into();
    let number = match read_amount(text) {
        Err(AmountError::Zero) => Some(0),
        other => other.ok(),
    };
    let within = number.filter(|number| range.contains(number));
    within.and_then(|number| number.try_into().ok()).ok_or(ValueError::OutOfRange(range))
}

/// The one of `choices` whose `code` is `text`, in any letter case.
pub fn read_choice<T: Copy>(text: &str, choices: &[T], code: fn(T) -> &'static str) -> Result<T, ValueError> {
    let chosen = choices.iter().copied().find(|&choice| code(choice).eq_ignore_ascii_case(text));
    chosen.ok_or_else(|| ValueError::NotOneOf(choices.iter().copied().map(code).collect()))
}

/// A day of the calendar, written `2026-03-14`.
pub fn read_date(text: &str) -> Result<NaiveDate, ValueError> {
    let date = text.trim().parse::<NaiveDate>().ok();
    date.filter(|date| (1900..=9999).contains(&date.year())).ok_or(ValueError::NotADate)
}

pub fn read_name(text: &str) -> Result<Name, ValueError> {
    Name::new(text).map_err(|_| ValueError::NameTooLong)
}

pub fn check_length(text: &str) -> Result<(), ValueError> {
    if is_too_long(text) { Err(ValueError::TextTooLong) } else { Ok(()) }
}
