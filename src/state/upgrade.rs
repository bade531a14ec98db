//! Saves of an earlier format that were kept under other names, and so are read together.

use std::collections::BTreeMap;
use std::rc::Rc;

use chrono::NaiveDate;
use serde::de::DeserializeOwned;

use super::format::{self, LoadError, Migration};
use super::settings::Settings;
use super::storage::key_of;
use super::unopened::name_set_aside;
use super::{Backup, Model, Store, UnopenedSave};

/// The date of a time, in milliseconds since 1970, where the device is.
pub type LocalDate = fn(u64) -> NaiveDate;

#[derive(Clone, Copy)]
pub struct Upgrade {
    /// The names of the old saves, in storage and in a backup.
    pub names: &'static [&'static str],
    /// The model under whose name a damaged one is listed.
    pub model: &'static str,
    /// Today's models for them, which are then restored as a backup is.
    pub read: fn(&OldSaves) -> Result<Backup, BadSave>,
}

/// The old save of this name can't be opened.
pub struct BadSave(pub &'static str, pub LoadError);

/// Those of an upgrade's saves that are there.
pub struct OldSaves {
    pub(super) texts: BTreeMap<&'static str, Rc<String>>,
    /// The other models that were stored with them, such as the user's preferences.
    pub others: Backup,
    pub local_date: LocalDate,
    /// They were not in play, so no page will show what they had open.
    pub were_set_aside: bool,
}

impl OldSaves {
    /// What `open` makes of the save called `name`, after its `migrations`.
    pub fn read<Save: DeserializeOwned, T>(
        &self,
        name: &'static str,
        migrations: &[Migration],
        open: impl FnOnce(Save) -> Option<T>,
    ) -> Result<Option<T>, BadSave> {
        let read = self.texts.get(name).map(|text| format::decode_with(text, migrations, open));
        read.transpose().map_err(|error| BadSave(name, error))
    }
}

/// The old keys that this tab has read.
#[derive(Default)]
pub(super) struct OldKeys {
    /// Each key with its text. They are removed once what they held is stored under today's keys.
    pub merged: BTreeMap<String, Rc<String>>,
    pub unopened: Vec<UnopenedSave>,
}

impl Store {
    /// Gives each model that [was in the settings](Model::WAS_IN_SETTINGS) a save of its own, before they are
    /// rewritten without it.
    pub fn split_old_settings(&self) {
        let Some(settings) = self.storage.get(&key_of(Settings::NAME)) else { return };
        let states = self.latest_states().into_iter();
        let without_save = states.filter(|state| self.storage.get(&key_of(state.name())).is_none());
        for old in without_save.filter_map(|state| state.decode_from_settings(&settings)?.ok()) {
            _ = self.transact(|transaction| old.replace_in(transaction));
        }
    }

    /// Merges in whatever an earlier release has stored, now or in a tab that is still open.
    pub fn upgrade_old_saves(&self) {
        self.old_keys.borrow_mut().unopened.clear();
        let keys = self.storage.keys();
        for upgrade in &self.upgrades {
            let own_keys = upgrade.names.iter().map(|&name| (name, key_of(name)));
            self.merge_old_keys(upgrade, own_keys.collect(), false);
            for key in &keys {
                let name = upgrade.names.iter().find(|&&name| name_set_aside(key) == Some(name));
                self.merge_old_keys(
                    upgrade,
                    name.map(|&name| (name, key.clone())).into_iter().collect(),
                    true,
                );
            }
        }
    }

    fn merge_old_keys(&self, upgrade: &Upgrade, keys: BTreeMap<&'static str, String>, were_set_aside: bool) {
        let texts = keys.iter().filter_map(|(&name, key)| Some((name, Rc::new(self.storage.get(key)?))));
        let texts: BTreeMap<_, _> = texts.collect();
        if texts.iter().all(|(name, text)| self.old_keys.borrow().merged.get(&keys[name]) == Some(text)) {
            return;
        }
        let others = Backup(self.latest_states());
        let mut saves = OldSaves { texts, others, local_date: self.local_date, were_set_aside };
        // A save that can't be opened stays where it is, and the others go on without it.
        let backup = loop {
            let BadSave(name, error) = match (upgrade.read)(&saves) {
                Ok(backup) => break backup,
                Err(bad) => bad,
            };
            let Some(text) = saves.texts.remove(name) else { return };
            let save =
                UnopenedSave { model: upgrade.model, key: keys[name].clone(), text, error: Some(error) };
            self.old_keys.borrow_mut().unopened.push(save);
        };
        let merged = saves.texts.into_iter().map(|(name, text)| (keys[name].clone(), text));
        self.old_keys.borrow_mut().merged.extend(merged);
        self.merge_without_limit(&backup);
    }

    /// Removes the old keys that were merged, unless an old tab has written them since.
    pub(super) fn remove_merged_keys(&self) {
        for (key, text) in std::mem::take(&mut self.old_keys.borrow_mut().merged) {
            if self.storage.get(&key).as_ref() == Some(&*text) {
                _ = self.storage.set(&key, None);
            }
        }
    }
}
