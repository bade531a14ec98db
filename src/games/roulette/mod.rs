//! Roulette: the tables, their odds, and betting systems.

pub mod link;
pub mod model;
pub mod view;
