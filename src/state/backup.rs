//! Every model's save in one file, each in its own envelope.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::any_model::AnyModel;
use super::format::{self, Envelope, LoadError, Migration};
use super::{OverLimit, Store, Transaction};

const MIGRATIONS: &[Migration] = &[give_each_part_a_version];

/// A backup file that has been read and checked whole.
#[derive(Clone)]
pub struct Backup(Vec<Rc<dyn AnyModel>>);

impl Backup {
    pub const MAX_MEGABYTES: u64 = 10;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RestoreScope {
    /// Only what merges, which loses nothing.
    MergeOnly,
    Everything,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RestoreError {
    Unreadable(LoadError),
    OverLimit,
    NotStored,
}

impl From<OverLimit> for RestoreError {
    fn from(_: OverLimit) -> Self {
        Self::OverLimit
    }
}

impl Store {
    /// The text of a backup file. It includes what storage has not taken.
    pub fn write_backup(&self) -> String {
        let part = |state: Rc<dyn AnyModel>| {
            (state.name(), RawValue::from_string(state.encode()).expect("a save is valid JSON"))
        };
        let states = self.latest_states().into_iter().filter(|state| state.is_backed_up());
        format::wrap(&states.map(part).collect::<BTreeMap<_, _>>(), MIGRATIONS)
    }

    /// Reads a backup file, and checks that what it would merge is within the limits.
    pub fn read_backup(&self, text: &str) -> Result<Backup, RestoreError> {
        let backup = self.decode_backup(text).map_err(RestoreError::Unreadable)?;
        for part in backup.0.iter().filter(|part| part.is_mergeable()) {
            part.restore_in(&mut Transaction::new(self), RestoreScope::MergeOnly)?;
        }
        Ok(backup)
    }

    /// Whether restoring all of `backup` would lose anything.
    pub fn conflicts_with(&self, backup: &Backup) -> bool {
        backup.0.iter().any(|part| !part.is_mergeable() && self.latest(part.name()).conflicts(&**part))
    }

    /// Stores all that `scope` covers, or none of it.
    pub fn restore(&self, backup: &Backup, scope: RestoreScope) -> Result<(), RestoreError> {
        self.transact_and_store(|transaction| Ok(backup.restore_in(transaction, scope)?))
    }

    fn decode_backup(&self, text: &str) -> Result<Backup, LoadError> {
        let data = format::latest_data(text, MIGRATIONS)?;
        let parts: BTreeMap<String, &RawValue> =
            serde_json::from_str(&data).map_err(|_| LoadError::Damaged)?;
        let models = self.latest_states();
        let decode =
            |(name, part): (String, &RawValue)| match models.iter().find(|model| model.name() == name) {
                Some(model) if model.is_backed_up() => model.decode(part.get()),
                Some(_) => Err(LoadError::Damaged),
                None => Err(LoadError::Newer),
            };
        if parts.is_empty() {
            return Err(LoadError::Damaged);
        }
        parts.into_iter().map(decode).collect::<Result<_, _>>().map(Backup)
    }
}

impl Backup {
    fn restore_in(&self, transaction: &mut Transaction, scope: RestoreScope) -> Result<(), OverLimit> {
        // Merging comes first, so that the other parts find all that they may refer to.
        let (merging, rest): (Vec<_>, Vec<_>) = self.0.iter().partition(|part| part.is_mergeable());
        merging.into_iter().chain(rest).try_for_each(|part| part.restore_in(transaction, scope))
    }
}

/// Version 1 had these five parts, all in the file's own version.
fn give_each_part_a_version(data: &str) -> Option<String> {
    #[derive(Deserialize)]
    struct Version1 {
        settings: Box<RawValue>,
        bowling: Box<RawValue>,
        history: Box<RawValue>,
        snakes: Box<RawValue>,
        board: Box<RawValue>,
    }
    format::migrate(data, |Version1 { settings, bowling, history, snakes, board }| {
        let parts = [
            ("settings", settings),
            ("bowling", bowling),
            ("history", history),
            ("snakes", snakes),
            ("board", board),
        ];
        Some(BTreeMap::from(parts.map(|(name, data)| (name, Envelope { version: 1, data }))))
    })
}
