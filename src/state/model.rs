use serde::Serialize;
use serde::de::DeserializeOwned;

use super::format::Migration;
use super::{Collection, MergeReport, Store, Transaction};

/// What a game keeps between visits, and the only way in which it changes.
pub trait Model: Clone + Default + PartialEq + 'static {
    /// Its name in storage, after `recreo:`, and in a backup.
    const NAME: &str;
    /// The first takes version 1 of its save to version 2, and so on up to today's.
    const MIGRATIONS: &[Migration] = &[];
    const ON_RESTORE: OnRestore<Self> = OnRestore::Replace;
    /// Whether version 1 of its save was among the fields of version 1 of the settings. It is read from there
    /// until it has a save of its own.
    const WAS_IN_SETTINGS: bool = false;

    type Action: Clone;
    type Refusal: Clone + PartialEq;
    /// What happened (balls, rolls, bets), never what follows from it.
    type Save: Serialize + DeserializeOwned;

    /// The store calls this on a copy, so it may refuse after changing `self` or `others`.
    fn apply(&mut self, action: Self::Action, others: &mut Transaction) -> Result<(), Self::Refusal>;

    fn to_save(&self) -> Self::Save;

    /// Plays a save through the engine. `None` if any of it breaks a rule.
    fn replay(save: Self::Save) -> Option<Self>;

    /// Whether starting another game in its place should ask first.
    fn is_in_progress(&self) -> bool {
        false
    }

    /// Whether playing on from a link that opens `linked` should ask first.
    fn is_lost_to(&self, _linked: &Self, _store: &Store) -> bool {
        self.is_in_progress()
    }

    /// Whether it holds anything that would be lost if `other` replaced it.
    fn conflicts_with(&self, other: &Self) -> bool {
        self != other && *self != Self::default()
    }

    /// Becomes `other`, which comes from a link, a backup or a save that was set aside.
    fn replace(&mut self, other: Self, _others: &mut Transaction) -> Result<(), Self::Refusal> {
        *self = other;
        Ok(())
    }
}

/// What restoring a backup does to a model.
pub enum OnRestore<M> {
    /// Nothing: backups leave it out.
    Skip,
    /// The backup's copy takes its place, if the user agrees.
    Replace,
    /// Made by [`OnRestore::merge`].
    Merge { merge: fn(&mut M, &M) -> MergeReport, is_within_limit: fn(&M, &M) -> bool },
    /// Once the collections are merged, this function takes from the backup's copy what it can without a loss.
    Adopt(fn(&mut M, &M, &Transaction)),
}

impl<C: Collection> OnRestore<C> {
    /// The backup's records are added to the collection's.
    pub const fn merge() -> Self {
        Self::Merge { merge: C::merge, is_within_limit: C::is_within_limit }
    }
}

/// Two copies hold more between them than the model allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OverLimit;
