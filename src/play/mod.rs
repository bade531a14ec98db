//! How any game plays a turn. A move is saved first, and then shown a step at a time, so skipping the animation,
//! leaving the page or reloading changes nothing. Only `view` knows Yew and the browser.

mod playback;
mod played;
pub mod sound;
pub mod view;

pub use playback::{Playback, Showing};
pub use played::{Played, Turn};
