//! Snakes and ladders: the game, the board editor and the odds.

pub mod link;
pub mod model;
pub mod view;
