//! Reading what people keep, for the scorekeeper and the import page. docs/files.md has the rules.
//!
//! Each step is pure: a text gives a [`Source`], which is a table or lines; with roles, that gives [`Row`]s; and with
//! answers about dates, a [`Calendar`] gives each its day. It is tested through `import`, which takes all those steps.

mod dates;
mod lines;
mod row;
mod source;
mod table;
mod unread_line;
pub mod view;
mod vocabulary;
mod words;

pub use dates::{Calendar, DateAnswers, DateOrder, DateQuestion, Season, WrittenDate};
pub use lines::NumbersAre;
pub use row::{Absence, Fault, Found, PassedOver, Play, Row};
pub use source::Source;
pub use table::{Doubt, FileTable, Proposal, Role};
pub use unread_line::UnreadLine;
pub use vocabulary::{LanguageWords, OWN_COLUMNS, Vocabulary, Words};

/// No game has more balls.
const MOST_BALLS: usize = 21;
/// A column with no number this high is taken for counts or points, and not for scores.
const LOWEST_LIKELY_SCORE: u16 = 31;
