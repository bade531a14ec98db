//! One model's state, kept in step with its key and with the saves that were set aside from that key.
//!
//! Reading never writes. Another tab may be halfway through setting a save aside, and tidying up after
//! it then would lose that save.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::Storage;
use super::any_model::AnyModel;
use super::format::LoadError;
use super::storage::{KEY_PREFIX, Write};

/// A save that is in storage but not in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnopenedSave {
    /// The [`Model::NAME`](super::Model::NAME) that it belongs to.
    pub model: &'static str,
    pub key: String,
    pub text: Rc<String>,
    /// `None` if it can be opened in place of the current state.
    pub error: Option<LoadError>,
}

#[derive(Clone)]
pub(super) struct Entry {
    pub state: Rc<dyn AnyModel>,
    /// `state` has changes that storage lacks.
    pub is_unsaved: bool,
    pub unopened: Vec<UnopenedSave>,
    /// The text of each of its keys, as this tab last read or wrote it.
    stored: BTreeMap<String, Rc<String>>,
    /// Set-aside keys whose content is in `state`. The next write removes them.
    absorbed: Vec<String>,
    /// A state that the next write sets aside.
    displaced: Option<Rc<String>>,
}

impl Entry {
    pub fn new(state: Rc<dyn AnyModel>) -> Self {
        let (unopened, absorbed) = (Vec::new(), Vec::new());
        Self { state, is_unsaved: false, unopened, stored: BTreeMap::new(), absorbed, displaced: None }
    }

    pub fn name(&self) -> &'static str {
        self.state.name()
    }

    fn key(&self) -> String {
        format!("{KEY_PREFIX}{}", self.name())
    }

    fn aside_prefix(&self) -> String {
        format!("{KEY_PREFIX}aside:{}:", self.name())
    }

    /// Takes in whatever another tab has written.
    pub fn refresh(&mut self, storage: &dyn Storage) {
        let (key, aside_prefix) = (self.key(), self.aside_prefix());
        let own_keys = storage.keys().into_iter().filter(|own| *own == key || own.starts_with(&aside_prefix));
        let stored: BTreeMap<_, _> =
            own_keys.filter_map(|key| storage.get(&key).map(|text| (key, Rc::new(text)))).collect();
        if stored == self.stored {
            return;
        }
        let has_changed = stored.get(&key) != self.stored.get(&key);
        self.stored = stored;
        if has_changed || !self.is_unsaved {
            self.load();
        }
        self.load_set_aside();
    }

    fn load(&mut self) {
        let key = self.key();
        self.unopened.clear();
        let loaded = match self.stored.get(&key) {
            None => self.state.fresh(),
            Some(text) => self.state.decode(text).unwrap_or_else(|error| {
                let text = text.clone();
                self.unopened.push(UnopenedSave { model: self.state.name(), key, text, error: Some(error) });
                self.state.fresh()
            }),
        };
        // What another tab stored wins over what this one could not, unless the two can be merged.
        let merged = if self.is_unsaved { loaded.merged_with(&*self.state) } else { None };
        self.is_unsaved = merged.is_some();
        self.state = merged.unwrap_or(loaded);
    }

    /// Merges each set-aside save into the state, or else lists it as unopened.
    fn load_set_aside(&mut self) {
        let own_key = self.key();
        self.unopened.retain(|save| save.key == own_key);
        self.absorbed.clear();
        for (key, text) in self.stored.iter().filter(|(key, _)| **key != own_key) {
            let opened = self.state.decode(text);
            let including_it = opened.as_ref().ok().and_then(|aside| {
                let adds_something = aside.conflicts(&*self.state);
                if adds_something { self.state.merged_with(&**aside) } else { Some(self.state.clone()) }
            });
            if let Some(state) = including_it {
                self.state = state;
                self.absorbed.push(key.clone());
            } else {
                let (model, key, text) = (self.state.name(), key.clone(), text.clone());
                self.unopened.push(UnopenedSave { model, key, text, error: opened.err() });
            }
        }
    }

    /// What saving the state takes. A save that could not be opened is set aside before it is overwritten.
    pub fn writes(&self) -> Vec<Write> {
        let key = self.key();
        let write = |key: String, after| Write { before: self.stored.get(&key).cloned(), key, after };
        let unreadable = self.unopened.iter().find(|save| save.key == key).map(|save| save.text.clone());
        let free_keys = (1..u32::MAX)
            .map(|number| format!("{}{number}", self.aside_prefix()))
            .filter(|key| !self.stored.contains_key(key));
        let to_set_aside = unreadable.into_iter().chain(self.displaced.clone());

        let mut writes: Vec<_> =
            to_set_aside.zip(free_keys).map(|(text, key)| write(key, Some(text))).collect();
        writes.push(write(key, Some(self.state.encode().into())));
        writes.extend(self.absorbed.iter().map(|key| write(key.clone(), None)));
        writes
    }

    /// Notes that all of [`Entry::writes`] were made.
    pub fn mark_saved(&mut self, writes: Vec<Write>) {
        for Write { key, after, .. } in writes {
            match after {
                Some(text) => self.stored.insert(key, text),
                None => self.stored.remove(&key),
            };
        }
        (self.is_unsaved, self.displaced) = (false, None);
        self.unopened.clear();
        self.load_set_aside();
    }

    /// Has the next write remove the set-aside save at `key`, and set `displaced` aside instead.
    pub fn exchange(&mut self, key: &str, displaced: Option<Rc<String>>) {
        self.absorbed.push(key.into());
        self.displaced = displaced;
    }

    /// Notes that an unopened save was removed from storage. The state is not affected.
    pub fn forget(&mut self, key: &str) {
        self.stored.remove(key);
        self.unopened.retain(|save| save.key != key);
    }
}
