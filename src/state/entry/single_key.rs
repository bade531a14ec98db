use std::rc::Rc;

use super::{Entry, Found};
use crate::state::any_model::AnyModel;
use crate::state::storage::{Write, key_of};
use crate::state::{Storage, UnopenedSave, unopened};

/// A model that is stored whole, under its name.
pub struct SingleKey {
    key: String,
    state: Rc<dyn AnyModel>,
    is_unsaved: bool,
    /// The key's text, as this tab last read or wrote it.
    stored: Option<Rc<String>>,
    unopened: Option<UnopenedSave>,
}

impl SingleKey {
    pub fn new(state: Rc<dyn AnyModel>) -> Self {
        Self { key: key_of(state.name()), state, is_unsaved: false, stored: None, unopened: None }
    }
}

impl Entry for SingleKey {
    fn state(&self) -> Rc<dyn AnyModel> {
        self.state.clone()
    }

    fn set_state(&mut self, state: Rc<dyn AnyModel>) {
        (self.state, self.is_unsaved) = (state, true);
    }

    fn is_unsaved(&self) -> bool {
        self.is_unsaved
    }

    fn refresh(&mut self, storage: &dyn Storage) -> Found {
        let stored = storage.get(&self.key).map(Rc::new);
        if stored == self.stored {
            return Found::Save;
        }
        let was_open = self.unopened.take().is_none();
        self.stored.clone_from(&stored);
        let Some(text) = stored else {
            self.is_unsaved |= was_open;
            return if was_open { Found::Cleared } else { Found::Save };
        };
        // What another tab stored wins over what this one could not.
        self.is_unsaved = false;
        self.state = self.state.decode(&text).unwrap_or_else(|error| {
            let (model, key) = (self.state.name(), self.key.clone());
            self.unopened = Some(UnopenedSave { model, key, text, error: Some(error) });
            self.state.fresh()
        });
        Found::Save
    }

    fn reset(&mut self) {
        *self = Self::new(self.state.fresh());
    }

    fn writes(&self, state: &Rc<dyn AnyModel>, storage: &dyn Storage) -> Vec<Write> {
        let texts = self.unopened.iter().map(|save| save.text.clone());
        let mut writes = unopened::set_aside(state.name(), texts, storage);
        let after = Some(state.encode().into());
        writes.push(Write { key: self.key.clone(), before: self.stored.clone(), after });
        writes
    }

    fn mark_saved(&mut self, state: Rc<dyn AnyModel>, writes: &[Write]) {
        *self = Self { stored: writes.last().and_then(|write| write.after.clone()), ..Self::new(state) };
    }

    fn unopened(&self) -> &[UnopenedSave] {
        self.unopened.as_slice()
    }

    fn forget(&mut self, key: &str) {
        if key == self.key {
            (self.stored, self.unopened) = (None, None);
        }
    }
}
