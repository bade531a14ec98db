//! The lane's own open card, and the flick that throws a ball.

mod flick;
mod game;
mod lineup;

pub use flick::{Gesture, Touch};
pub use game::{Action, LaneGame, NextBall};
pub use lineup::{Entrant, MAX_BOWLERS};
