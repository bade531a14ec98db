//! A league's standings. They are worked out from the history, and only their dates and points are stored.

mod link;
mod people;
mod table;
mod terms;
pub mod view;

pub use link::Subject;
pub use people::PersonStanding;
pub use table::{LeftOut, Movement, PlayedMatch, Reason, Standings};
pub use terms::{LeagueTerms, TermsField, TermsForm};
