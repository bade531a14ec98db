//! A ball's way down the lane and through the pins. docs/lane.md describes the model.
//!
//! Lengths are in metres. `x` runs right from the lane's centre, `y` away from the foul line, and `z` up.

mod approach;
mod hit;
mod oil;
mod outcome;
#[cfg(feature = "physics")]
mod physics;
mod rival;
mod shot;
pub mod sizes;

pub use approach::{Approach, BallState};
pub use hit::{Hit, Side};
pub use oil::{FULL_OIL_REACH, Oil};
pub use outcome::{AFTERMATH_FRAMES, FRAMES_A_SECOND, Frame, Impact, Outcome, PinPose, Point};
#[cfg(feature = "physics")]
pub use physics::bowl;
pub use rival::Rival;
pub use shot::{Attempt, Release, Shot};
