//! One date, as it is written.

use std::ops::{Range, RangeInclusive};
use std::rc::Rc;

use chrono::{Datelike, Days, NaiveDate};
use recreo::input::read_amount;

use crate::games::bowling::reader::Vocabulary;
use crate::games::bowling::reader::words::{Piece, is_number, overwrite, whole_number, words};

const YEARS: RangeInclusive<i32> = 1900..=2099;
/// The days that a spreadsheet counts from its first, for the years from 1970 to 2099.
const SERIALS: RangeInclusive<u64> = 25_569..=73_050;
/// A date with no year may be 29 February.
const LEAP_YEAR: i32 = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateOrder {
    DayMonthYear,
    MonthDayYear,
    YearMonthDay,
}

/// A date whose day may depend on the order that the whole text uses, and on a year that it doesn't give.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrittenDate {
    pub text: Rc<str>,
    /// In each [`DateOrder`].
    days: [Option<NaiveDate>; 3],
    pub has_year: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum YearForm {
    /// Where `7/9/26` could be marks.
    Full,
    MayBeShort,
    /// In a cell of its own.
    MayBeMissing,
}

impl DateOrder {
    pub const ALL: [Self; 3] = [Self::DayMonthYear, Self::MonthDayYear, Self::YearMonthDay];
}

impl WrittenDate {
    /// A cell under a heading for dates. One that is no date has no day in any order.
    pub(in super::super) fn in_cell(cell: &str, vocabulary: &Vocabulary) -> Self {
        // As in 20260314.
        let compact = || {
            cell.parse::<u32>().ok().and_then(|digits| {
                NaiveDate::from_ymd_opt((digits / 10_000) as i32, digits / 100 % 100, digits % 100)
            })
        };
        let day = from_serial(cell).or_else(compact).filter(|day| YEARS.contains(&day.year()));
        let found = day.is_none().then(|| find(cell, YearForm::MayBeMissing, vocabulary)).flatten();
        found.map_or_else(|| Self { text: cell.into(), days: [day; 3], has_year: true }, |(_, date)| date)
    }

    /// If it has no year, the day is in any leap year.
    pub(super) fn day_in(&self, order: DateOrder) -> Option<NaiveDate> {
        self.days[order as usize]
    }

    pub(in super::super) fn is_readable(&self) -> bool {
        self.days.iter().any(Option::is_some)
    }
}

/// A spreadsheet's number for a day. Decimals are the time.
pub fn from_serial(cell: &str) -> Option<NaiveDate> {
    let without_time = cell.split_once(['.', ',']).filter(|(days, time)| days.len() == 5 && is_number(time));
    let cell = without_time.map_or(cell, |(days, _)| days);
    let days =
        whole_number(cell).map(u64::from).or(read_amount(cell).ok()).filter(|days| SERIALS.contains(days))?;
    NaiveDate::from_ymd_opt(1899, 12, 30)?.checked_add_days(Days::new(days))
}

/// The first date in `text`, and its bytes, with those of any time after it.
pub fn find(text: &str, form: YearForm, vocabulary: &Vocabulary) -> Option<(Range<usize>, WrittenDate)> {
    if form == YearForm::Full && !text.split(|c: char| !c.is_ascii_digit()).any(|digits| digits.len() == 4) {
        return None;
    }
    let without_time = if form == YearForm::MayBeMissing { without_time(text) } else { text.into() };
    let mut words = words(&without_time);
    words.retain(|word| is_number(word.text) || !vocabulary.links_date(word.text));
    let read = |parts: &[Piece]| {
        let place = parts[0].start..parts[parts.len() - 1].place().end;
        let days = is_set_apart(&without_time, parts).then(|| days(parts, form, vocabulary))??;
        let date = WrittenDate { text: text[place.clone()].into(), days, has_year: parts.len() == 3 };
        date.is_readable().then(|| (place.start..place.end + time_length(&text[place.end..]), date))
    };
    // In `31 February 2026`, no two of the words make a date either.
    let lacks_year = form == YearForm::MayBeMissing
        && words.iter().all(|word| !is_number(word.text) || word.text.len() <= 2);
    words.windows(3).find_map(read).or_else(|| lacks_year.then(|| words.windows(2).find_map(read))?)
}

/// Whether `parts` are joined as a date's are, and are not the middle of some marks.
fn is_set_apart(text: &str, parts: &[Piece]) -> bool {
    let gaps: Vec<_> =
        parts.array_windows().map(|[before, after]| &text[before.place().end..after.start]).collect();
    let is_joined = match gaps[..] {
        _ if !parts.iter().all(|part| is_number(part.text)) => true,
        // `14.3` is a number.
        [gap] => matches!(gap, "-" | "/" | "–"),
        _ => gaps[0] == gaps[1] && matches!(gaps[0], "-" | "/" | "." | "–"),
    };
    let (before, after) = (&text[..parts[0].start], &text[parts[parts.len() - 1].place().end..]);
    is_joined && !before.ends_with(['-', '/']) && !after.starts_with(['-', '/'])
}

/// The day that two or three words name, in each order.
fn days(parts: &[Piece], form: YearForm, vocabulary: &Vocabulary) -> Option<[Option<NaiveDate>; 3]> {
    let number = |word: &str| word.parse::<u32>().ok().filter(|_| word.len() <= 2);
    let year = |word: &str| match (word.len(), word.parse().ok()?) {
        (4, year) => Some(year).filter(|year| YEARS.contains(year)),
        (2, year) if form != YearForm::Full => Some(year + if year < 70 { 2000 } else { 1900 }),
        _ => None,
    };
    let date = |year: Option<i32>, month: Option<u32>, day: Option<u32>| {
        NaiveDate::from_ymd_opt(year?, month?, day?)
    };
    let (first, second, third) = (parts[0].text, parts[1].text, parts.get(2).map(|part| part.text));
    let last_year = third.map_or(Some(LEAP_YEAR), year);
    Some(match (number(first), number(second)) {
        (None, month) if is_number(first) => {
            [date(year(first), month.or_else(|| vocabulary.month(second)), number(third?)); 3]
        }
        (Some(a), Some(b)) => {
            let month_first = date(last_year, Some(a), Some(b));
            let year_first = third.map_or(month_first, |day| date(year(first), Some(b), number(day)));
            [date(last_year, Some(b), Some(a)), month_first, year_first]
        }
        (day @ Some(_), None) => [date(last_year, vocabulary.month(second), day); 3],
        (None, day) => [date(last_year, vocabulary.month(first), day); 3],
    })
}

/// With spaces in the place of its time, whose hour could be taken for a year.
fn without_time(text: &str) -> String {
    let mut rest = text.to_owned();
    if let Some(colon) = text.find(':') {
        let start = text[..colon].trim_end_matches(|c: char| c.is_ascii_digit()).len();
        overwrite(&mut rest, start..start + time_length(&text[start..]), "");
    }
    rest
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
