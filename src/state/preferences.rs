use std::convert::Infallible;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Model, OnRestore, Transaction};

/// A game's preferences: a model that is saved as it is, and whose action is its new value.
pub trait GamePreferences: Copy + Default + PartialEq + Serialize + DeserializeOwned + 'static {
    const NAME: &str;
    const ON_RESTORE: OnRestore<Self> = OnRestore::Replace;
    /// See [`Model::WAS_IN_SETTINGS`].
    const WAS_IN_SETTINGS: bool = false;

    fn is_valid(&self) -> bool {
        true
    }
}

impl<P: GamePreferences> Model for P {
    const NAME: &str = <P as GamePreferences>::NAME;
    const ON_RESTORE: OnRestore<Self> = <P as GamePreferences>::ON_RESTORE;
    const WAS_IN_SETTINGS: bool = <P as GamePreferences>::WAS_IN_SETTINGS;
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
        Some(save).filter(Self::is_valid)
    }
}
