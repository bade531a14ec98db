//! A folder a game: its `model`, its `link`s, and its `view`. No game uses another.

pub mod bowling;
pub mod roulette;
pub mod snakes;
