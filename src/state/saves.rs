//! Every model's entry, and the writes that storage has yet to take.

use std::rc::Rc;

use super::any_model::AnyModel;
use super::entry::Entry;
use super::storage::{Storage, write_all};

#[derive(Clone, Default)]
pub(super) struct Saves {
    pub entries: Vec<Entry>,
    /// The names of models that changed together. Each group is written whole or not at all, so that a
    /// bowling card is never overwritten unless it is stored among the closed ones.
    unwritten: Vec<Vec<&'static str>>,
}

impl Saves {
    pub fn entry(&mut self, name: &str) -> &mut Entry {
        let entry = self.entries.iter_mut().find(|entry| entry.name() == name);
        entry.expect("every model is registered with the store")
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
            let entry = self.entry(state.name());
            (entry.state, entry.is_unsaved) = (state, true);
        }
    }

    /// Writes as much as storage takes. The rest is tried again next time.
    pub fn write(&mut self, storage: &dyn Storage) {
        self.unwritten.retain(|group| {
            let due =
                self.entries.iter_mut().filter(|entry| entry.is_unsaved && group.contains(&entry.name()));
            let planned: Vec<_> = due.map(|entry| (entry.writes(), entry)).collect();
            let all_writes: Vec<_> = planned.iter().flat_map(|(writes, _)| writes).collect();
            let is_written = write_all(storage, &all_writes).is_ok();
            if is_written {
                planned.into_iter().for_each(|(writes, entry)| entry.mark_saved(writes));
            }
            !is_written
        });
    }
}
