use std::convert::Infallible;

use serde::{Deserialize, Serialize};

use crate::state::{Model, Transaction};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preferences {
    #[serde(rename = "chances")]
    pub shows_chances: bool,
}

impl Model for Preferences {
    const NAME: &str = "snakes-preferences";
    const WAS_IN_SETTINGS: bool = true;
    /// The new preferences.
    type Action = Self;
    type Refusal = Infallible;
    type Save = Self;

    fn apply(&mut self, chosen: Self, _: &mut Transaction) -> Result<(), Infallible> {
        *self = chosen;
        Ok(())
    }

    fn to_save(&self) -> Self {
        *self
    }

    fn replay(save: Self) -> Option<Self> {
        Some(save)
    }
}
