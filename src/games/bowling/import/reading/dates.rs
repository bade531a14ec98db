//! Dates, as people write them.

use std::ops::{Range, RangeInclusive};
use std::rc::Rc;

use recreo::bowling::NaiveDate;

use super::words::{Piece, folded, is_number, words};

const YEARS: RangeInclusive<u16> = 1900..=2099;
/// In English and in Spanish. The first three letters or more will do.
const MONTHS: [[&str; 2]; 12] = [
    ["january", "enero"],
    ["february", "febrero"],
    ["march", "marzo"],
    ["april", "abril"],
    ["may", "mayo"],
    ["june", "junio"],
    ["july", "julio"],
    ["august", "agosto"],
    ["september", "septiembre"],
    ["october", "octubre"],
    ["november", "noviembre"],
    ["december", "diciembre"],
];
/// As in `14th of March` and `14 de marzo`.
const LINKING_WORDS: [&str; 7] = ["st", "nd", "rd", "th", "of", "de", "del"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateOrder {
    DayFirst,
    MonthFirst,
}

/// A date whose day may depend on the order that the whole file uses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrittenDate {
    pub text: Rc<str>,
    day_first: Option<NaiveDate>,
    month_first: Option<NaiveDate>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Year {
    /// Where `7/9/26` could be marks.
    Full,
    MayBeShort,
}

impl DateOrder {
    pub const ALL: [Self; 2] = [Self::DayFirst, Self::MonthFirst];
}

fn date_of(year: u16, month: u8, day: u8) -> Option<NaiveDate> {
    NaiveDate::from_ymd_opt(year.into(), month.into(), day.into()).filter(|_| YEARS.contains(&year))
}

impl WrittenDate {
    pub fn day(&self, order: DateOrder) -> Option<NaiveDate> {
        match order {
            DateOrder::DayFirst => self.day_first,
            DateOrder::MonthFirst => self.month_first,
        }
    }

    /// A cell under a heading for dates. `Thursday` and `3` give none, and `31/02/2026` one with no day.
    pub(super) fn in_cell(cell: &str) -> Option<Self> {
        let is_meant = cell.contains(|c: char| c.is_ascii_digit()) && !(is_number(cell) && cell.len() <= 3);
        let unreadable = || is_meant.then(|| Self { text: cell.into(), day_first: None, month_first: None });
        find(cell, Year::MayBeShort).map(|(_, date)| date).or_else(unreadable)
    }
}

/// The first date in `text`, and its bytes, with those of any time after it.
pub(super) fn find(text: &str, year: Year) -> Option<(Range<usize>, WrittenDate)> {
    let has_year = || text.split(|c: char| !c.is_ascii_digit()).any(|digits| digits.len() == 4);
    let mut words = (year == Year::MayBeShort || has_year()).then(|| words(text))?;
    words.retain(|word| !LINKING_WORDS.iter().any(|linking| linking.eq_ignore_ascii_case(word.text)));
    words.array_windows().find_map(|&[first, second, third]| {
        let place = first.start..third.place().end;
        let gap = |before: Piece, after: Piece| &text[before.place().end..after.start];
        let gaps = [gap(first, second), gap(second, third)];
        let parts = [first.text, second.text, third.text];
        let is_joined = !parts.into_iter().all(is_number)
            || gaps[0] == gaps[1] && matches!(gaps[0], "-" | "/" | "." | "–");
        let is_among_marks =
            text[..place.start].ends_with(['-', '/']) || text[place.end..].starts_with(['-', '/']);
        let [day_first, month_first] = (is_joined && !is_among_marks).then(|| days(parts, year))??;
        let date = WrittenDate { text: text[place.clone()].into(), day_first, month_first };
        day_first.or(month_first).map(|_| (place.start..place.end + time_length(&text[place.end..]), date))
    })
}

/// The day that three words name, in each order.
fn days([first, second, third]: [&str; 3], form: Year) -> Option<[Option<NaiveDate>; 2]> {
    let number = |word: &str| word.parse().ok().filter(|_| word.len() <= 2);
    if first.len() == 4 && is_number(first) {
        return Some([date_of(first.parse().ok()?, number(second).or(month(second))?, number(third)?); 2]);
    }
    let year = match (third.len(), third.parse().ok()?) {
        (4, year) => year,
        (2, year) if form == Year::MayBeShort => year + if year < 70 { 2000 } else { 1900 },
        _ => return None,
    };
    Some(match (number(first), number(second)) {
        (Some(first), Some(second)) => [date_of(year, second, first), date_of(year, first, second)],
        (Some(day), None) => [date_of(year, month(second)?, day); 2],
        (None, day) => [date_of(year, month(first)?, day?); 2],
    })
}

fn month(word: &str) -> Option<u8> {
    let word = Some(folded(word)).filter(|word| word.len() >= 3)?;
    MONTHS.iter().zip(1..).find(|(names, _)| names.iter().any(|name| name.starts_with(&word))).map(|it| it.1)
}

/// The bytes of a time at the start of `text`: ` 19:30`, `T19:30:00Z` or `, 7:30 PM`.
fn time_length(text: &str) -> usize {
    let time = text.trim_start_matches([' ', ',', 'T']);
    let is_time = time.split_once(':').is_some_and(|(hour, minutes)| {
        is_number(hour) && hour.len() <= 2 && minutes.get(..2).is_some_and(is_number)
    });
    let rest = time.trim_start_matches(|c: char| c.is_ascii_digit() || ":.+-Z".contains(c));
    let after_half = [" AM", " PM", " am", " pm"].into_iter().find_map(|half| rest.strip_prefix(half));
    if is_time { text.len() - after_half.unwrap_or(rest).len() } else { 0 }
}
