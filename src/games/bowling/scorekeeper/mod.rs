//! The scorekeeper: the open card, and the keypad, text and line-up that change it.

mod actions;
mod arrival;
mod draft;
mod editor;
mod focus;
mod model;
mod preferences;
mod scoring;
mod setup;
mod undo;
pub mod view;

pub use actions::Action;
pub use arrival::{Arrival, ForImport};
pub use draft::{Answer, Draft, Question, Review};
pub use editor::Current;
pub use focus::{Focus, Input};
pub use model::{EXAMPLES, Scorekeeper};
pub use preferences::Preferences;
pub use scoring::Scoring;
pub use setup::{Direction, Setup};
pub use undo::Step;
