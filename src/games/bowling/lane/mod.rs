//! The lane's open card, and the flick that throws a ball.

mod flick;
mod game;
mod lineup;
mod model;
mod turn;
pub mod view;

pub use flick::{Gesture, Touch};
pub use game::{LaneGame, NextBall, best_on_lane};
pub use lineup::{Entrant, MAX_BOWLERS};
pub use model::{Action, LaneState};
pub use turn::{Throw, ThrowStep};
