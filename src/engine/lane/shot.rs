//! What a bowler means to throw, and what leaves their hand.

use std::ops::RangeInclusive;

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::Oil;
use super::sizes::HEAD_PIN;
use crate::bowling::Leave;

/// The four choices of a throw. Right is positive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shot {
    /// Where the ball starts, in centimetres from the centre.
    pub stand: i16,
    /// Where it would pass the head pin with no hook, in centimetres.
    pub aim: i16,
    /// In km/h.
    pub speed: i16,
    pub hook: i16,
}

/// All that decides a throw's outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub shot: Shot,
    #[serde(with = "super::outcome::leave_bits")]
    pub standing: Leave,
    pub oil: Oil,
    pub has_bumpers: bool,
    pub seed: u32,
}

/// The ball as it crosses the foul line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Release {
    pub x: f32,
    /// Metres to the right for each metre forward.
    pub slope: f32,
    /// In m/s.
    pub speed: f32,
    /// From −1 to 1.
    pub hook: f32,
}

/// It is no good line, so that there is one to find.
impl Default for Shot {
    fn default() -> Self {
        Self { stand: 0, aim: 16, speed: 24, hook: 0 }
    }
}

impl Shot {
    pub const STAND: RangeInclusive<i16> = -45..=45;
    pub const AIM: RangeInclusive<i16> = -80..=80;
    pub const SPEED: RangeInclusive<i16> = 15..=36;
    pub const HOOK: RangeInclusive<i16> = -100..=100;

    /// The nearest shot that is within the ranges.
    pub fn clamped(self) -> Self {
        let clamp = |value: i16, range: RangeInclusive<i16>| value.clamp(*range.start(), *range.end());
        Self {
            stand: clamp(self.stand, Self::STAND),
            aim: clamp(self.aim, Self::AIM),
            speed: clamp(self.speed, Self::SPEED),
            hook: clamp(self.hook, Self::HOOK),
        }
    }

    pub fn mirrored(self) -> Self {
        Self { stand: -self.stand, aim: -self.aim, hook: -self.hook, ..self }
    }

    /// The release of a perfect hand.
    pub fn exact(self) -> Release {
        Release {
            x: f32::from(self.stand) / 100.0,
            slope: f32::from(self.aim - self.stand) / 100.0 / HEAD_PIN,
            speed: f32::from(self.speed) / 3.6,
            hook: f32::from(self.hook) / 100.0,
        }
    }

    /// The release of a good hand. Without its slips, one shot would strike every time.
    pub fn released(self, rng: &mut impl Rng) -> Release {
        // What a slip of 1 comes to. The aim's is in metres at the head pin, and grows with speed and with hook.
        const AIM_SLIP: f32 = 0.28;
        const AIM_SLIP_OF_SPEED: f32 = 0.05;
        const AIM_SLIP_OF_HOOK: f32 = 0.01;
        /// It is cut off here, so that a ball aimed as wide as can be never reaches a pin.
        const MOST_AIM_SLIP: f32 = 0.26;
        const SPEED_SLIP: f32 = 0.01;
        // From −1 to 1, and mostly small: half of the slips are within a quarter.
        let mut slip = || {
            let draw: f32 = rng.random_range(-1.0..1.0);
            draw * draw.abs()
        };
        let (exact, (slowest, fastest)) = (self.exact(), Self::SPEED.into_inner());
        let effort = f32::from(self.speed - slowest) / f32::from(fastest - slowest);
        let aim_slip = AIM_SLIP + AIM_SLIP_OF_SPEED * effort + AIM_SLIP_OF_HOOK * exact.hook.abs();
        Release {
            slope: exact.slope + (slip() * aim_slip).clamp(-MOST_AIM_SLIP, MOST_AIM_SLIP) / HEAD_PIN,
            speed: exact.speed * (1.0 + slip() * SPEED_SLIP),
            ..exact
        }
    }
}
