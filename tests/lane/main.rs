//! The lane's physics, with fixed seeds. The bounds are those of docs/lane.md, and `--nocapture` prints the
//! figures that it gives.

mod games;
mod limits;
mod strikes;

use recreo::bowling::Leave;
use recreo::lane::sizes::full_rack;
use recreo::lane::{Attempt, Oil, Outcome, Shot, bowl};

fn leave(pins: &[u8]) -> Leave {
    pins.iter().copied().fold(Leave::default(), Leave::toggled)
}

/// A shot that arrives `x` centimetres right of the head pin's centre.
fn arriving(x: i16, stand: i16, speed: i16, hook: i16) -> Shot {
    let shot = Shot { stand, aim: 0, speed, hook }.aimed_at(f32::from(x) / 100.0, Oil::House);
    assert_eq!(shot, shot.clamped());
    shot
}

/// On the house oil, with no bumpers.
fn attempt(shot: Shot, standing: Leave, seed: u32) -> Attempt {
    Attempt { shot, standing, oil: Oil::House, has_bumpers: false, seed }
}

fn throws_at(standing: Leave, shot: Shot, seeds: u32) -> impl Iterator<Item = Outcome> {
    (0..seeds).map(move |seed| bowl(attempt(shot, standing, seed)))
}

/// The percentage of first balls whose leave is as `is_wanted`.
fn percent(shot: Shot, seeds: u32, is_wanted: impl Fn(Leave) -> bool) -> u32 {
    100 * throws_at(full_rack(), shot, seeds).filter(|outcome| is_wanted(outcome.left)).count() as u32 / seeds
}
