//! Whether the scorekeeper or the lane was used last. The header's "Bowling" leads there.

use serde::{Deserialize, Serialize};

use super::link::BowlingRoute;
use crate::state::{GamePreferences, OnRestore};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LastStage {
    #[default]
    Scorekeeper,
    Lane,
}

impl LastStage {
    /// The stage that `route` shows, if any. The day's spares are bowled on the lane.
    pub fn of(route: &BowlingRoute) -> Option<Self> {
        match route {
            BowlingRoute::Scorekeeper(_) | BowlingRoute::Names => Some(Self::Scorekeeper),
            BowlingRoute::Lane(_) | BowlingRoute::Daily(_) => Some(Self::Lane),
            _ => None,
        }
    }

    pub fn route(self) -> BowlingRoute {
        match self {
            Self::Scorekeeper => BowlingRoute::Scorekeeper(None),
            Self::Lane => BowlingRoute::Lane(None),
        }
    }
}

impl GamePreferences for LastStage {
    const NAME: &str = "bowling-stage";
    const ON_RESTORE: OnRestore<Self> = OnRestore::Skip;
}
