//! The oil on the boards, which decides where a ball begins to hook.

use serde::{Deserialize, Serialize};

use super::sizes::HALF_WIDTH;

pub(super) const DRY_FRICTION: f32 = 0.2;
const FULL_OIL_FRICTION: f32 = 0.003;
const EDGE_FRICTION: f32 = 0.064;
/// Beyond this far from the centre, the oil thins out towards the edge.
pub const FULL_OIL_REACH: f32 = 0.1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Oil {
    #[default]
    House,
    Short,
    Long,
}

impl Oil {
    pub const ALL: [Self; 3] = [Self::House, Self::Short, Self::Long];

    /// Its name in links.
    pub fn code(self) -> &'static str {
        match self {
            Self::House => "house",
            Self::Short => "short",
            Self::Long => "long",
        }
    }

    /// From the foul line.
    pub fn length(self) -> f32 {
        match self {
            Self::House => 12.5,
            Self::Short => 8.5,
            Self::Long => 15.2,
        }
    }

    /// A hook that slips wide meets thinner oil and comes back sooner, which is why bowlers throw one.
    pub(super) fn friction(self, x: f32, y: f32) -> f32 {
        if y >= self.length() {
            return DRY_FRICTION;
        }
        let thinning = ((x.abs() - FULL_OIL_REACH) / (HALF_WIDTH - FULL_OIL_REACH)).clamp(0.0, 1.0);
        FULL_OIL_FRICTION + (EDGE_FRICTION - FULL_OIL_FRICTION) * thinning
    }
}
