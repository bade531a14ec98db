//! Regulation sizes, and where the pins stand.

use crate::bowling::{Leave, PINS};

/// From the foul line.
pub const HEAD_PIN: f32 = 18.288;
/// Where the pit begins.
pub const DECK_END: f32 = HEAD_PIN + 0.868;
pub const HALF_WIDTH: f32 = 0.527;
/// From the centre to a side wall, which is a gutter's far edge.
pub const WALL: f32 = 0.762;
/// Beside the pins.
pub const GUTTER_DEPTH: f32 = 0.089;
pub const BALL_RADIUS: f32 = 0.108;
pub const PIN_HEIGHT: f32 = 0.381;
/// At its widest.
pub const PIN_RADIUS: f32 = 0.0605;
/// How far from the centre a ball can get between bumpers.
pub const BUMPER_REACH: f32 = 0.455;

const PIN_SPACING: f32 = 0.3048;
/// The height of an equilateral triangle with that side.
const ROW_SPACING: f32 = 0.263_964;

pub fn full_rack() -> Leave {
    (1..=PINS).fold(Leave::default(), Leave::toggled)
}

/// Each of `pins` with its `x` and `y`, in the order of their numbers.
pub fn spots(pins: Leave) -> impl Iterator<Item = (u8, f32, f32)> {
    Leave::layout().filter(move |&(pin, ..)| pins.has(pin)).map(|(pin, row, column)| {
        (pin, (f32::from(column) - 3.0) * PIN_SPACING / 2.0, HEAD_PIN + f32::from(row) * ROW_SPACING)
    })
}
