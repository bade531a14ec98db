use serde::{Deserialize, Serialize};

use crate::state::GamePreferences;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preferences {
    /// Whether a casino table on a phone is large and scrolls, and isn't whole.
    #[serde(rename = "larger")]
    pub has_larger_table: bool,
}

impl GamePreferences for Preferences {
    const NAME: &str = "roulette-preferences";
}
