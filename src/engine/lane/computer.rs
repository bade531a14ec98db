//! The computer as a bowler. It chooses a shot as a person would, and misses it by more or by less.

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::Shot;
use super::sizes::{full_rack, spots};
use crate::bowling::Leave;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Beginner,
    Regular,
    Expert,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Beginner, Self::Regular, Self::Expert];

    /// About what it scores in the long run.
    pub fn average(self) -> u16 {
        match self {
            Self::Beginner => 100,
            Self::Regular => 150,
            Self::Expert => 200,
        }
    }

    pub fn shot(self, standing: Leave, rng: &mut impl Rng) -> Shot {
        // The scatter is a standard deviation at the head pin, in centimetres.
        let (speed, hook, scatter) = match self {
            Self::Beginner => (22, 0, 33.0),
            Self::Regular => (26, -45, 16.4),
            Self::Expert => (28, -95, 5.8),
        };
        let meant =
            if standing == full_rack() { strike_shot(speed, hook) } else { spare_shot(speed, standing) };
        Shot { aim: meant.aim + (bell(rng) * scatter).round() as i16, ..meant }.clamped()
    }
}

/// Into the pocket, between the 1 and the 3.
fn strike_shot(speed: i16, hook: i16) -> Shot {
    const POCKET: f32 = 0.055;
    Shot { stand: -hook / 10 - 10, aim: 0, speed, hook }.aimed_at(POCKET)
}

/// Straight across the lane at the front pin, a little to the side where the others stand.
fn spare_shot(speed: i16, standing: Leave) -> Shot {
    const MOST_OFFSET: f32 = 0.07;
    /// Further out, a slip would find the gutter.
    const WIDEST: f32 = 0.41;
    let front = spots(standing).next().map_or(0.0, |(_, x, _)| x);
    let middle = spots(standing).map(|(_, x, _)| x).sum::<f32>() / f32::from(standing.count().max(1));
    let target = (front + (middle - front).clamp(-MOST_OFFSET, MOST_OFFSET)).clamp(-WIDEST, WIDEST);
    Shot { stand: (target * -60.0) as i16, aim: 0, speed, hook: 0 }.aimed_at(target)
}

/// A bell-shaped draw with a standard deviation of 1. Unlike a normal one, it stays within ±3.
fn bell(rng: &mut impl Rng) -> f32 {
    (0..3).map(|_| rng.random_range(-1.0..1.0)).sum()
}
