//! Roulette: the table and its odds.

mod by_position;
mod croupier;
mod game;
mod geometry;
mod grid;
mod new_sitting;
mod odds;
mod rack;
mod records;
mod wheel;

pub use game::GamePage;
pub use odds::OddsPage;
