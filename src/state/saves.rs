//! Every model's entry, the writes that storage has yet to take, and the saves that were set aside.

use std::rc::Rc;

use super::any_model::AnyModel;
use super::entry::{Entry, Found};
use super::storage::{NotStored, Storage, Write, write_all};
use super::unopened::{UnopenedSave, name_set_aside};

#[derive(Default)]
pub(super) struct Saves {
    pub entries: Vec<Box<dyn Entry>>,
    /// The names of models that changed together. Each group is written whole or not at all.
    unwritten: Vec<Vec<&'static str>>,
    set_aside: Vec<UnopenedSave>,
    /// Storage lost what this tab had saved or read there.
    pub was_cleared: bool,
}

impl Saves {
    pub fn entry(&mut self, name: &str) -> &mut dyn Entry {
        let entry = self.entries.iter_mut().find(|entry| entry.state().name() == name);
        &mut **entry.expect("every model is registered with the store")
    }

    pub fn has_unsaved(&self) -> bool {
        self.entries.iter().any(|entry| entry.is_unsaved())
    }

    pub fn unopened(&self) -> impl Iterator<Item = &UnopenedSave> {
        self.entries.iter().flat_map(|entry| entry.unopened()).chain(&self.set_aside)
    }

    /// Takes in what another tab has written for one model.
    pub fn refresh(&mut self, name: &str, storage: &dyn Storage) {
        if self.entry(name).refresh(storage) == Found::Cleared {
            self.was_cleared = true;
            self.refresh_all(storage);
        }
    }

    /// The same for every model, and for what was set aside.
    pub fn refresh_all(&mut self, storage: &dyn Storage) {
        for entry in &mut self.entries {
            self.was_cleared |= entry.refresh(storage) == Found::Cleared;
        }
        let unsaved =
            self.entries.iter().filter(|entry| entry.is_unsaved()).map(|entry| entry.state().name());
        let ungrouped = unsaved.filter(|name| !self.unwritten.iter().any(|group| group.contains(name)));
        self.unwritten.push(ungrouped.collect());
        self.unwritten.retain(|group| !group.is_empty());
        self.list_set_aside(storage);
    }

    /// Forgets everything, as when storage has been erased on purpose.
    pub fn reset(&mut self) {
        self.entries.iter_mut().for_each(|entry| entry.reset());
        *self = Self { entries: std::mem::take(&mut self.entries), ..Self::default() };
    }

    /// Makes `states` the current ones. They are unsaved until [`Saves::write`] succeeds.
    pub fn commit(&mut self, states: Vec<Rc<dyn AnyModel>>) {
        let names: Vec<_> = states.iter().map(|state| state.name()).collect();
        let overlapping =
            self.unwritten.extract_if(.., |group| group.iter().any(|name| names.contains(name)));
        let mut group: Vec<_> = overlapping.flatten().filter(|name| !names.contains(name)).collect();
        group.extend(names);
        self.unwritten.push(group);
        for state in states {
            self.entry(state.name()).set_state(state);
        }
    }

    /// Writes as much as storage takes. The rest is tried again next time.
    pub fn write(&mut self, storage: &dyn Storage) {
        for group in std::mem::take(&mut self.unwritten) {
            let unsaved = self.entries.iter().filter(|entry| entry.is_unsaved()).map(|entry| entry.state());
            let states = unsaved.filter(|state| group.contains(&state.name())).collect();
            if self.store(states, Vec::new(), storage).is_err() {
                self.unwritten.push(group);
            }
        }
    }

    /// Makes `states` the current ones, but only if storage takes them and the `extra` writes too.
    pub fn store(
        &mut self,
        states: Vec<Rc<dyn AnyModel>>,
        extra: Vec<Write>,
        storage: &dyn Storage,
    ) -> Result<(), NotStored> {
        let plan = |state: Rc<dyn AnyModel>| (self.entry(state.name()).writes(&state, storage), state);
        let planned: Vec<_> = states.into_iter().map(plan).collect();
        let all: Vec<_> = planned.iter().flat_map(|(writes, _)| writes).chain(&extra).collect();
        write_all(storage, &all)?;
        let sets_aside = all.iter().any(|write| name_set_aside(&write.key).is_some());
        for (writes, state) in planned {
            self.entry(state.name()).mark_saved(state, &writes);
        }
        if sets_aside {
            self.list_set_aside(storage);
        }
        Ok(())
    }

    fn list_set_aside(&mut self, storage: &dyn Storage) {
        let open = |key: String| {
            let name = name_set_aside(&key)?;
            let state = self.entries.iter().map(|entry| entry.state()).find(|state| state.name() == name)?;
            let text = Rc::new(storage.get(&key)?);
            Some(UnopenedSave { model: state.name(), error: state.decode(&text).err(), key, text })
        };
        self.set_aside = storage.keys().into_iter().filter_map(open).collect();
    }
}
