//! Roulette: the table and its odds.

pub mod link;
pub mod model;
pub mod view;
