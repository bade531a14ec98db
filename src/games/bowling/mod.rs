//! Bowling: the lane, the scorekeeper, their history, and the odds.

pub mod link;
pub mod model;
pub mod view;
