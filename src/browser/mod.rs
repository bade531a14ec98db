//! Thin edges to the browser. Nothing here knows a game or a sentence.

pub mod address;
pub mod clock;
pub mod document;
pub mod entropy;
mod input;
pub mod install;
pub mod intl;
mod media;
mod optional;
pub mod renders;
mod saving;
pub mod wake;
mod workers;

pub use input::{double_tap, finger, focus, guard_input};
pub use media::{aim, animation, audio, picture, speech};
pub use saving::{channel, files, storage, tab};
pub use workers::{file_worker, slices, worker};
