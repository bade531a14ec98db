//! The lane's open card, its rivals, the day's spares, and the flick that throws a ball.

mod daily;
mod flick;
mod game;
mod ladder;
mod lineup;
mod link;
mod model;
mod turn;
pub mod view;

pub use daily::{DailySpares, SPARES, SpareBowled, SpareRound, leaves_of};
pub use flick::{Gesture, Touch};
pub use game::{CHALLENGER, LaneGame, best_on_lane, certain_pins};
pub use ladder::Ladder;
pub use lineup::{Entrant, LineUp, MAX_BOWLERS};
pub use link::LaneStart;
pub use model::{Action, LaneState};
pub use turn::{LanePlay, NextBall, Throw, ThrowStep, WithThrow};
