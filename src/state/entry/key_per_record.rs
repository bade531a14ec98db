use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use super::{Entry, Found};
use crate::state::any_model::{AnyModel, downcast};
use crate::state::storage::{Write, key_of};
use crate::state::{Collection, Storage, UnopenedSave, changed_ids, format, unopened};

/// A collection with a key for each record, so that a change writes only the records that it touches.
///
/// The collection's own key holds a revision, which is written last. While that stays the same, no other
/// tab has written a record, and none needs to be read.
#[derive(Default)]
pub struct KeyPerRecord<C> {
    state: Rc<C>,
    /// The records that storage has.
    saved: Rc<C>,
    /// The text of each record's key, as this tab last read or wrote it.
    texts: BTreeMap<u64, Rc<String>>,
    revision: Option<Rc<String>>,
    has_loaded: bool,
    unopened: Vec<UnopenedSave>,
}

impl<C: Collection> KeyPerRecord<C> {
    fn key_for(id: u64) -> String {
        format!("{}:{id}", key_of(C::NAME))
    }

    fn id_in(key: &str, prefix: &str) -> Option<u64> {
        key.strip_prefix(prefix)?.strip_prefix(':')?.parse().ok()
    }

    /// Reads every key, and opens those whose text has changed.
    fn read_records(&mut self, storage: &dyn Storage) -> C {
        let (mut stored, prefix) = (C::default(), key_of(C::NAME));
        let known = std::mem::take(&mut self.texts);
        self.unopened.clear();
        for key in storage.keys() {
            let Some(id) = Self::id_in(&key, &prefix) else { continue };
            let Some(text) = storage.get(&key).map(Rc::new) else { continue };
            let unchanged = self.saved.records().get(&id).filter(|_| known.get(&id) == Some(&text));
            match unchanged.cloned().map_or_else(|| format::decode_with(&text, &[], Some), Ok) {
                Ok(record) => _ = stored.records_mut().insert(id, record),
                Err(error) => self.unopened.push(UnopenedSave {
                    model: C::NAME,
                    key,
                    text: text.clone(),
                    error: Some(error),
                }),
            }
            self.texts.insert(id, text);
        }
        stored
    }

    /// `stored`, with the changes that this tab could not save. Where both changed a record, they are merged.
    fn with_unsaved_changes(&self, stored: &C) -> C {
        let (mut state, mut contested) = (stored.clone(), C::default());
        for id in changed_ids(&*self.saved, &*self.state) {
            let is_contested = stored.records().get(&id) != self.saved.records().get(&id);
            let target = if is_contested { contested.records_mut() } else { state.records_mut() };
            match self.state.records().get(&id) {
                Some(record) => target.insert(id, record.clone()),
                None => target.remove(&id),
            };
        }
        state.merge(&contested);
        state
    }
}

impl<C: Collection> Entry for KeyPerRecord<C> {
    fn state(&self) -> Rc<dyn AnyModel> {
        self.state.clone()
    }

    fn set_state(&mut self, state: Rc<dyn AnyModel>) {
        self.state = downcast(state);
    }

    fn is_unsaved(&self) -> bool {
        !Rc::ptr_eq(&self.state, &self.saved)
    }

    fn refresh(&mut self, storage: &dyn Storage) -> Found {
        let revision = storage.get(&key_of(C::NAME)).map(Rc::new);
        if self.has_loaded && revision == self.revision {
            return Found::Save;
        }
        let is_cleared = self.has_loaded && revision.is_none();
        (self.revision, self.has_loaded) = (revision, true);
        let stored = Rc::new(self.read_records(storage));
        if !is_cleared {
            self.state =
                if self.is_unsaved() { self.with_unsaved_changes(&stored).into() } else { stored.clone() };
        }
        self.saved = stored;
        if is_cleared { Found::Cleared } else { Found::Save }
    }

    fn reset(&mut self) {
        *self = Self::default();
        self.saved = self.state.clone();
    }

    fn writes(&self, state: &Rc<dyn AnyModel>, storage: &dyn Storage) -> Vec<Write> {
        let state = downcast::<C>(state.clone());
        let write = |id| Write {
            key: Self::key_for(id),
            before: self.texts.get(&id).cloned(),
            after: state.records().get(&id).map(|record| format::wrap(record, &[]).into()),
        };
        let mut records: Vec<_> = changed_ids(&*self.saved, &*state).into_iter().map(write).collect();
        // Removals come first, as they make room.
        records.sort_by_key(|write| write.after.is_some());
        let mut hasher = DefaultHasher::new();
        (&self.revision, &records).hash(&mut hasher);
        let revision = Some(format!("{:016x}", hasher.finish()).into());

        let overwritten =
            self.unopened.iter().filter(|save| records.iter().any(|write| write.key == save.key));
        let mut writes = unopened::set_aside(C::NAME, overwritten.map(|save| save.text.clone()), storage);
        writes.extend(records);
        writes.push(Write { key: key_of(C::NAME), before: self.revision.clone(), after: revision });
        writes
    }

    fn mark_saved(&mut self, state: Rc<dyn AnyModel>, writes: &[Write]) {
        let prefix = key_of(C::NAME);
        for Write { key, after, .. } in writes {
            self.forget(key);
            self.texts.extend(Self::id_in(key, &prefix).zip(after.clone()));
        }
        self.revision = writes.last().and_then(|write| write.after.clone());
        self.state = downcast(state);
        self.saved = self.state.clone();
    }

    fn unopened(&self) -> &[UnopenedSave] {
        &self.unopened
    }

    fn forget(&mut self, key: &str) {
        if let Some(id) = Self::id_in(key, &key_of(C::NAME)) {
            self.texts.remove(&id);
            self.unopened.retain(|save| save.key != key);
        }
    }
}
