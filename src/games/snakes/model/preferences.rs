use serde::{Deserialize, Serialize};

use crate::state::GamePreferences;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preferences {
    #[serde(rename = "chances")]
    pub shows_chances: bool,
}

impl GamePreferences for Preferences {
    const NAME: &str = "snakes-preferences";
    const WAS_IN_SETTINGS: bool = true;
}
