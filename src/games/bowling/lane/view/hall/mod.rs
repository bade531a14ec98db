//! The stage that a game and the day's spares share.

mod call;
mod controls;
mod flick_area;
mod physics_notice;
mod pin_map;
mod replay;
mod stage;
mod use_crowd;
mod use_physics;
mod use_throws;

pub use call::{Call, Words};
pub use stage::Hall;
pub use use_throws::{Bowled, Throws, use_throws};
