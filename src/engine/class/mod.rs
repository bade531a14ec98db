//! The three games as programming exercises: seeded test cases, and the marking of what a program prints for them.
//!
//! ```
//! use recreo::class::{CaseSet, Exercise, Mistake};
//!
//! let set = CaseSet::new(Exercise::Bowling, 1, 20)?;
//! assert!(set.inputs().starts_with("X|X|X|X|X|X|X|X|X|X||XX\n"));
//!
//! let printed = set.output_with(Some(Mistake::NoBonus)); // or what a student's program printed
//! let marking = set.mark(&printed)?;
//! assert_eq!(marking.mistake, Some(Mistake::NoBonus));
//! assert_eq!((&*marking.wrong[0].printed, set.answer(0)), ("120", "300"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bowling;
mod case;
mod exercise;
mod mistake;
mod output;
mod picks;
mod roulette;
mod set;
mod snakes;

pub use bowling::BowlingCase;
pub use case::Case;
pub use exercise::{Exercise, SnakesEnding};
pub use mistake::Mistake;
pub use output::{Miscount, read_output};
pub use roulette::RouletteCase;
pub use set::{BadSize, CaseSet, Marking, WrongCase};
pub use snakes::SnakesCase;
