//! Bowling: the scorekeeper, its history and its odds.

pub mod link;
pub mod model;
pub mod view;
