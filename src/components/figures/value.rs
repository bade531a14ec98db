use chrono::NaiveDate;
use recreo::chance::SMALLEST_EXACT;

use crate::browser::intl::plain_real;
use crate::components::hooks::Text;

const ITEM_SEPARATOR: &str = "; ";
/// Far enough from 1 not to be taken for a rounding error of it.
const ALL_BUT_CERTAIN: f64 = 1.0 - 1e-10;

/// A figure. It has two forms: one for people, in their language, and a plain one for programs.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Text(String),
    List(Vec<String>),
    /// Words for people, and the figure for programs.
    Custom {
        shown: String,
        plain: Box<Value>,
    },
    Whole(u64),
    Money(u64),
    Real(f64),
    Share(f64),
    /// The share of a simulation's runs in which something happened.
    Observed {
        share: f64,
        runs: u64,
    },
    Date(NaiveDate),
    Unknown,
}

impl Value {
    pub fn whole(number: impl Into<u64>) -> Self {
        Self::Whole(number.into())
    }

    pub fn count(count: usize) -> Self {
        Self::Whole(count as u64)
    }

    pub fn share_of(part: u64, whole: u64) -> Self {
        if whole == 0 { Self::Unknown } else { Self::Share(part as f64 / whole as f64) }
    }

    /// So many hits in so many runs, once there has been a run: as a share, and as a count.
    pub fn share_and_count(counted: Option<(u64, u64)>) -> [Self; 2] {
        counted.filter(|&(_, runs)| runs > 0).map_or([Self::Unknown, Self::Unknown], |(hits, runs)| {
            [Self::Observed { share: hits as f64 / runs as f64, runs }, Self::Whole(hits)]
        })
    }

    /// The chance of something that can fail, even if it rounds to 1.
    pub fn uncertain(chance: f64, text: &Text) -> Self {
        Self::Share(chance).shown_as(text.chance(chance.min(ALL_BUT_CERTAIN)))
    }

    pub fn custom(shown: impl Into<String>, plain: impl Into<String>) -> Self {
        Self::Text(plain.into()).shown_as(shown.into())
    }

    /// The same figure for programs, with other words for people.
    pub fn shown_as(self, shown: String) -> Self {
        Self::Custom { shown, plain: self.into() }
    }

    pub fn shown(&self, text: &Text) -> String {
        let format = &text.format;
        match self {
            Self::Text(shown) | Self::Custom { shown, .. } => shown.clone(),
            Self::List(items) => items.join(ITEM_SEPARATOR),
            Self::Whole(number) => format.whole(*number),
            Self::Money(amount) => format.money(*amount),
            Self::Real(number) => format.real(*number),
            Self::Observed { share: 0.0, runs } => text.odds.none_of(&format.whole(*runs)),
            Self::Observed { share: 1.0, runs } => text.odds.all_of(&format.whole(*runs)),
            Self::Share(share) | Self::Observed { share, .. } => text.chance(*share),
            Self::Date(date) => format.date(*date),
            Self::Unknown => "–".into(),
        }
    }

    pub fn plain(&self) -> Option<String> {
        Some(match self {
            Self::Text(plain) => plain.clone(),
            Self::Custom { plain, .. } => plain.plain()?,
            Self::List(items) => items.join(ITEM_SEPARATOR),
            Self::Whole(number) | Self::Money(number) => number.to_string(),
            Self::Share(..SMALLEST_EXACT) => "0".into(),
            Self::Real(number) | Self::Share(number) | Self::Observed { share: number, .. } => {
                plain_real(*number)
            }
            Self::Date(date) => date.to_string(),
            Self::Unknown => return None,
        })
    }

    /// Its size on a chart.
    pub fn magnitude(&self) -> Option<f64> {
        match *self {
            Self::Whole(number) | Self::Money(number) => Some(number as f64),
            Self::Real(number) | Self::Share(number) | Self::Observed { share: number, .. } => Some(number),
            _ => None,
        }
    }
}
