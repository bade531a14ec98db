//! The computer's bowlers. Each chooses a shot as a person would, and misses it by more or by less.

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::sizes::{full_rack, spots};
use super::{Oil, Shot};
use crate::bowling::Leave;

/// From the weakest. The aliases are the three levels that saves and CSV files of format 2 name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rival {
    Chick,
    #[serde(alias = "beginner")]
    Frog,
    Elephant,
    #[serde(alias = "regular")]
    Fox,
    #[serde(alias = "expert")]
    Owl,
}

struct Style {
    code: &'static str,
    average: u16,
    oil: Oil,
    stand: i16,
    speed: i16,
    hook: i16,
    /// The standard deviation of their aim at the head pin, in centimetres.
    scatter: f32,
}

impl Rival {
    pub const ALL: [Self; 5] = [Self::Chick, Self::Frog, Self::Elephant, Self::Fox, Self::Owl];

    fn style(self) -> Style {
        let (code, average, oil, stand, speed, hook, scatter) = match self {
            Self::Chick => ("chick", 70, Oil::House, 0, 16, 0, 50.0),
            Self::Frog => ("frog", 100, Oil::House, 35, 23, 0, 29.5),
            Self::Elephant => ("elephant", 130, Oil::Short, 0, 35, 0, 16.0),
            Self::Fox => ("fox", 160, Oil::Long, 0, 25, 80, 23.0),
            Self::Owl => ("owl", 200, Oil::House, 0, 31, -100, 0.0),
        };
        Style { code, average, oil, stand, speed, hook, scatter }
    }

    /// Their name in files.
    pub fn code(self) -> &'static str {
        self.style().code
    }

    /// About what they score in the long run, on their own oil.
    pub fn average(self) -> u16 {
        self.style().average
    }

    pub fn oil(self) -> Oil {
        self.style().oil
    }

    pub fn shot(self, standing: Leave, oil: Oil, rng: &mut impl Rng) -> Shot {
        /// Between the 1 and the 3, or the 1 and the 2 for a hook that comes from the left.
        const POCKET: f32 = 0.05;
        const GENTLE: i16 = 17;
        let Style { stand, speed, hook, scatter, .. } = self.style();
        let meant = if standing == full_rack() {
            Shot { stand, aim: 0, speed, hook }.aimed_at(if hook > 0 { -POCKET } else { POCKET }, oil)
        } else {
            // Those who can hook also know that a gentle ball slips less.
            Shot::at_spare(standing, if hook == 0 { speed } else { GENTLE })
        };
        Shot { aim: meant.aim + (bell(rng) * scatter).round() as i16, ..meant }.clamped()
    }
}

impl Shot {
    /// Straight across the lane at the front pin, a little to the side where the others stand.
    pub fn at_spare(standing: Leave, speed: i16) -> Self {
        const MOST_OFFSET: f32 = 0.07;
        /// Further out, a slip would find the gutter.
        const WIDEST: f32 = 0.41;
        let front = spots(standing).next().map_or(0.0, |(_, x, _)| x);
        let middle = spots(standing).map(|(_, x, _)| x).sum::<f32>() / f32::from(standing.count().max(1));
        let target = (front + (middle - front).clamp(-MOST_OFFSET, MOST_OFFSET)).clamp(-WIDEST, WIDEST);
        Self { stand: (target * -60.0) as i16, aim: (target * 100.0).round() as i16, speed, hook: 0 }
    }
}

/// A bell-shaped draw with a standard deviation of 1. Unlike a normal one, it stays within ±3.
fn bell(rng: &mut impl Rng) -> f32 {
    (0..3).map(|_| rng.random_range(-1.0..1.0)).sum()
}
