//! The rules of Recreo's three games, their exact odds, and the same games as programming exercises.
//!
//! The engines know no browser, language or random source: chance is handed in, and errors carry
//! facts for the caller to word. Turn off the default `app` feature to build them alone.
//!
//! ```
//! let game: recreo::bowling::Game = "X|7/|9-|X|-8|8/|-6|X|X|X||81".parse()?;
//! assert_eq!(game.total(), 167);
//! # Ok::<(), recreo::bowling::LineError>(())
//! ```

#![warn(missing_docs)]

mod engine;

pub use engine::{bowling, chance, class, input, roulette, snakes};

/// What the page and its worker share. It is not part of the library's promise, and may change freely.
#[cfg(any(feature = "app", feature = "physics"))]
#[doc(hidden)]
pub use engine::lane;

/// What the page and its workers say to one another. It may change freely too.
#[cfg(any(feature = "app", feature = "files", feature = "physics"))]
#[doc(hidden)]
pub mod workers;
