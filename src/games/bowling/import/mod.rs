//! Bringing the games that were read into the history. docs/files.md has the rules.
//!
//! Each step is pure: a text and the user's answers give a [`Preview`], with a [`Listing`] of its games; and beside
//! the history, that gives a [`Plan`] of the series to add and to revise.

mod copies;
mod known_match;
mod listing;
mod matches;
mod model;
mod plan;
mod preview;
mod series;
pub mod view;

#[cfg(test)]
pub mod tests;

pub use copies::{Choices, Decision, OnDifference};
pub use known_match::Counterpart;
pub use listing::{GameKey, ListedGame, Listing};
pub use model::{ImportAction, Imports};
pub use plan::{Plan, check_new_games};
pub use preview::{Answer, Answers, Preview, RoleQuestion};
