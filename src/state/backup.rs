//! Every model's save in one file, each in its own envelope.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde_json::value::RawValue;

use super::any_model::{AnyModel, downcast};
use super::format::{self, Envelope, LoadError, Migration};
use super::settings::Settings;
use super::{BadSave, MergeReport, Model, OldSaves, OverLimit, Store, Transaction};

const MIGRATIONS: &[Migration] = &[give_each_part_a_version];

/// A backup file that has been read and checked whole.
#[derive(Clone, Default)]
pub struct Backup(pub(super) Vec<Rc<dyn AnyModel>>);

impl Backup {
    pub const MAX_MEGABYTES: u64 = 10;

    pub fn with(mut self, part: impl Model) -> Self {
        self.0.push(Rc::new(part));
        self
    }

    /// Its copy of a model, or the default if it has none.
    pub fn part<M: Model>(&self) -> Rc<M> {
        self.0.iter().find(|part| part.name() == M::NAME).cloned().map(downcast).unwrap_or_default()
    }

    /// What it added to the collections, and whether they are still within their limits.
    fn restore_in(
        &self,
        transaction: &mut Transaction,
        scope: RestoreScope,
    ) -> Result<(MergeReport, bool), OverLimit> {
        // Merging comes first, so that the other parts find all that they may refer to.
        let (mut total, mut all_fit) = (MergeReport::default(), true);
        for (report, fits) in self.0.iter().filter_map(|part| part.merge_in(transaction)) {
            total.added += report.added;
            total.updated += report.updated;
            total.doubled += report.doubled;
            all_fit &= fits;
        }
        self.0.iter().try_for_each(|part| part.restore_in(transaction, scope)).map(|()| (total, all_fit))
    }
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
        let (_, fits) = backup.restore_in(&mut Transaction::new(self), RestoreScope::MergeOnly)?;
        if fits { Ok(backup) } else { Err(RestoreError::OverLimit) }
    }

    /// Whether restoring all of `backup` would lose anything.
    pub fn conflicts_with(&self, backup: &Backup) -> bool {
        backup
            .0
            .iter()
            .any(|part| part.is_replaced_by_backup() && self.latest(part.name()).conflicts(&**part))
    }

    /// Stores all that `scope` covers, or none of it.
    pub fn restore(&self, backup: &Backup, scope: RestoreScope) -> Result<MergeReport, RestoreError> {
        self.transact_and_store(|transaction, _| match backup.restore_in(transaction, scope)? {
            (report, true) => Ok(report),
            (_, false) => Err(RestoreError::OverLimit),
        })
    }

    /// For what this device had stored already, which no limit may refuse.
    pub(super) fn merge_without_limit(&self, backup: &Backup) {
        _ = self.transact(|transaction| backup.restore_in(transaction, RestoreScope::MergeOnly).map(drop));
    }

    fn decode_backup(&self, text: &str) -> Result<Backup, LoadError> {
        let data = format::latest_data(text, MIGRATIONS)?;
        let parts: BTreeMap<String, &RawValue> =
            serde_json::from_str(&data).map_err(|_| LoadError::Damaged)?;
        if parts.is_empty() {
            return Err(LoadError::Damaged);
        }
        let (mut backup, models) = (Backup::default(), self.latest_states());
        let is_old = |name: &str| self.upgrades.iter().any(|upgrade| upgrade.names.contains(&name));
        for (name, part) in parts.iter().filter(|(name, _)| !is_old(name)) {
            backup.0.push(match models.iter().find(|model| model.name() == name) {
                Some(model) if model.is_backed_up() => model.decode(part.get())?,
                Some(_) => return Err(LoadError::Damaged),
                None if format::is_version_1(text) => return Err(LoadError::Damaged),
                None => return Err(LoadError::Newer),
            });
        }
        for model in models.iter().filter(|model| !parts.contains_key(model.name())) {
            let settings = parts.get(Settings::NAME);
            backup.0.extend(
                settings.and_then(|settings| model.decode_from_settings(settings.get())).transpose()?,
            );
        }
        for upgrade in &self.upgrades {
            let texts =
                upgrade.names.iter().filter_map(|&name| Some((name, parts.get(name)?.to_string().into())));
            let saves = OldSaves {
                texts: texts.collect(),
                others: backup.clone(),
                local_date: self.local_date,
                were_set_aside: false,
            };
            if !saves.texts.is_empty() {
                backup.0.extend((upgrade.read)(&saves).map_err(|BadSave(_, error)| error)?.0);
            }
        }
        Ok(backup)
    }
}

/// Version 1 had five parts, all in the file's own version.
fn give_each_part_a_version(data: &str) -> Option<String> {
    format::migrate(data, |parts: BTreeMap<String, &RawValue>| {
        let parts = Some(parts).filter(|parts| parts.len() == 5)?.into_iter();
        Some(parts.map(|(name, data)| (name, Envelope { version: 1, data })).collect::<BTreeMap<_, _>>())
    })
}
