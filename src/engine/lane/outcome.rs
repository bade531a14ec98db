//! What came of a throw: the pins left, and the frames that show it.

use serde::{Deserialize, Serialize};

use crate::bowling::Leave;

pub const FRAMES_A_SECOND: f32 = 60.0;
/// How long a tumble goes on once its result can't change, so that pins still slide as the sweep comes down.
pub const AFTERMATH_FRAMES: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    #[serde(with = "leave_bits")]
    pub left: Leave,
    /// The ball in each frame of its approach.
    pub approach: Vec<Point>,
    /// The frames that follow. A gutter ball has none.
    pub tumble: Vec<Frame>,
    pub impacts: Vec<Impact>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Frame {
    pub ball: Point,
    /// Those that the ball faced, in the order of their numbers.
    pub pins: Vec<PinPose>,
}

/// A pin's base and its top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PinPose(pub Point, pub Point);

/// A blow to a pin, for the sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Impact {
    /// Its place in [`Outcome::tumble`].
    pub frame: usize,
    /// The change in the pin's velocity, in cm/s.
    pub strength: u16,
}

/// In whole millimetres, which keeps the worker's answer short.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point([i16; 3]);

impl Point {
    pub fn at(metres: [f32; 3]) -> Self {
        Self(metres.map(|length| (length * 1000.0).round() as i16))
    }

    pub fn metres(self) -> [f32; 3] {
        self.0.map(|length| f32::from(length) / 1000.0)
    }
}

pub(super) mod leave_bits {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::bowling::Leave;

    pub fn serialize<S: Serializer>(leave: &Leave, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u16(leave.bits())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Leave, D::Error> {
        Leave::from_bits(u16::deserialize(deserializer)?).ok_or_else(|| D::Error::custom("not ten pins"))
    }
}
