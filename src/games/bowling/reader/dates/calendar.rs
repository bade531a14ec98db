//! How all the dates of one text are read.

use std::collections::BTreeSet;
use std::rc::Rc;

use chrono::{Datelike, NaiveDate};

use super::{DateOrder, WrittenDate};
use crate::games::bowling::reader::row::Fault;

/// An earlier date is taken for a slip.
const FIRST_YEAR: i32 = 1970;

/// The twelve months in which dates with no year fall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Season {
    pub first_year: i32,
    pub first_month: u32,
}

/// What the user has said of a text's dates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DateAnswers {
    pub order: Option<DateOrder>,
    pub season: Option<Season>,
}

/// It stays once it is answered, so that the answer can be changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DateQuestion {
    /// Each order that the dates allow, with what it makes of the `example`.
    Order { example: WrittenDate, answers: Vec<(DateOrder, Option<NaiveDate>)> },
    /// `first_month` is set if the dates look like a season that runs over the new year.
    Year { example: Rc<str>, first_month: Option<u32> },
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Calendar {
    pub questions: Vec<DateQuestion>,
    /// Those that fit the questions.
    pub answers: DateAnswers,
    /// The orders that are still possible.
    orders: Vec<DateOrder>,
}

impl Season {
    /// All that begin no later than `year`, the latest first: each calendar year, and each year from `first_month` on.
    pub fn up_to(year: i32, first_month: Option<u32>) -> Vec<Self> {
        let of_year = |first_year| {
            first_month.into_iter().chain([1]).map(move |first_month| Self { first_year, first_month })
        };
        (FIRST_YEAR..=year).rev().flat_map(of_year).collect()
    }
}

impl Calendar {
    pub fn of<'a>(dates: impl IntoIterator<Item = &'a WrittenDate>, answers: DateAnswers) -> Self {
        let mut dates: Vec<_> = dates.into_iter().filter(|date| date.is_readable()).collect();
        dates.dedup();
        let (mut orders, mut questions) = (allowed_orders(&dates), Vec::new());
        let days = |date: &WrittenDate| orders.iter().map(|&order| date.day_in(order)).collect::<Vec<_>>();
        let readings = |date: &&&WrittenDate| BTreeSet::from_iter(days(date)).len();
        if let Some(&example) = dates.iter().rev().max_by_key(readings).filter(|_| orders.len() > 1) {
            let answers = orders.iter().copied().zip(days(example)).collect();
            questions.push(DateQuestion::Order { example: example.clone(), answers });
        }
        let order = answers.order.filter(|order| orders.len() > 1 && orders.contains(order));
        orders.retain(|&other| order.is_none_or(|order| order == other));

        dates.retain(|date| !date.has_year);
        if let (Some(example), &[order]) = (dates.first(), &orders[..]) {
            let months = dates.iter().filter_map(|date| Some(date.day_in(order)?.month())).collect();
            questions.push(DateQuestion::Year {
                example: example.text.clone(),
                first_month: start_of_season(&months),
            });
        }
        Self { questions, answers: DateAnswers { order, ..answers }, orders }
    }

    pub fn open_questions(&self) -> usize {
        let is_open = |question: &&DateQuestion| match question {
            DateQuestion::Order { .. } => self.answers.order.is_none(),
            DateQuestion::Year { .. } => self.answers.season.is_none(),
        };
        self.questions.iter().filter(is_open).count()
    }

    /// `None` while it depends on an open question.
    pub fn day(&self, date: &WrittenDate) -> Result<Option<NaiveDate>, Fault> {
        let bad_date = || Fault::BadDate(date.text.clone());
        let mut days = self.orders.iter().map(|&order| date.day_in(order));
        let Some(day) = days.next().filter(|&first| days.all(|day| day == first)) else { return Ok(None) };
        let day = match (day.ok_or_else(bad_date)?, self.answers.season) {
            (day, _) if date.has_year => Some(day),
            (day, Some(season)) => {
                day.with_year(season.first_year + i32::from(day.month() < season.first_month))
            }
            (_, None) => return Ok(None),
        };
        day.filter(|day| day.year() >= FIRST_YEAR).map(Some).ok_or_else(bad_date)
    }
}

/// The orders that fit every date or, if none does, those that read any differently. Of orders that give the
/// same days, only the first is kept.
fn allowed_orders(dates: &[&WrittenDate]) -> Vec<DateOrder> {
    let fits_all = |order: &DateOrder| dates.iter().all(|date| date.day_in(*order).is_some());
    let is_telling = |date: &WrittenDate| DateOrder::ALL.iter().any(|&order| date.day_in(order).is_none());
    let fits_some =
        |order: &DateOrder| dates.iter().any(|date| is_telling(date) && date.day_in(*order).is_some());
    let has_fit = DateOrder::ALL.iter().any(fits_all);
    let mut orders = Vec::new();
    for order in
        DateOrder::ALL.into_iter().filter(|order| if has_fit { fits_all(order) } else { fits_some(order) })
    {
        let is_same = |&other: &DateOrder| dates.iter().all(|date| date.day_in(order) == date.day_in(other));
        if !orders.iter().any(is_same) {
            orders.push(order);
        }
    }
    orders
}

/// The month after the longest break, if that is longer than the one over the new year.
fn start_of_season(months: &BTreeSet<u32>) -> Option<u32> {
    let over_new_year = months.first()? + 12 - months.last()?;
    let breaks = months.iter().zip(months.iter().skip(1)).map(|(before, after)| (after - before, *after));
    breaks.max().filter(|&(length, _)| length > over_new_year).map(|(_, month)| month)
}
