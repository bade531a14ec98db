//! Reading what people keep, and bringing its games into the history. docs/files.md has the rules.
//!
//! Each step is pure: a text gives a [`Source`], which is a table or lines; with roles, that gives rows; with
//! answers about dates, those give a [`Listing`]; and beside the history, that gives a [`SeriesPlan`] of new series.

mod copies;
mod dates;
mod lines;
mod listing;
mod matches;
mod model;
mod preview;
mod row;
mod series;
mod source;
mod table;
mod unread_line;
pub mod view;
mod vocabulary;
mod words;

#[cfg(test)]
pub mod tests;

pub use copies::{Decision, Ticks, check_new_games, decide_games};
pub use dates::{Calendar, DateAnswers, DateOrder, DateQuestion, Season, WrittenDate};
pub use lines::NumbersAre;
pub use listing::{GameKey, ListedGame, Listing};
pub use matches::SeriesPlan;
pub use model::{ImportAction, Imports};
pub use preview::{Answer, Answers, Preview, RoleQuestion};
pub use row::{Absence, Fault, PassedOver, Row};
pub use source::Source;
pub use table::{Doubt, FileTable, Role};
pub use unread_line::UnreadLine;
pub use vocabulary::{LanguageWords, OWN_COLUMNS, Vocabulary, Words};

/// No game has more balls.
const MOST_BALLS: usize = 21;
/// A column with no number this high is taken for counts or points, and not for scores.
const LOWEST_LIKELY_SCORE: u16 = 31;
