use std::rc::Rc;

use super::any_model::{AnyModel, downcast};
use super::{Model, Store};

/// Changes to one or more models, which the store keeps together or not at all.
pub struct Transaction<'a> {
    store: &'a Store,
    changed: Vec<Rc<dyn AnyModel>>,
}

impl<'a> Transaction<'a> {
    pub(super) fn new(store: &'a Store) -> Self {
        Self { store, changed: Vec::new() }
    }

    /// The latest state, with this transaction's changes.
    pub fn get<M: Model>(&self) -> Rc<M> {
        let changed = self.changed.iter().find(|state| state.name() == M::NAME).cloned();
        downcast(changed.unwrap_or_else(|| self.store.latest(M::NAME)))
    }

    pub fn apply<M: Model>(&mut self, action: M::Action) -> Result<(), M::Refusal> {
        self.update(|state: &mut M, others| state.apply(action, others))
    }

    pub(super) fn replace<M: Model>(&mut self, replacement: M) -> Result<(), M::Refusal> {
        self.update(|state: &mut M, others| state.replace(replacement, others))
    }

    pub(super) fn update<M: Model, E>(
        &mut self,
        change: impl FnOnce(&mut M, &mut Self) -> Result<(), E>,
    ) -> Result<(), E> {
        let before = self.get::<M>();
        let mut after = M::clone(&before);
        change(&mut after, self)?;
        if after != *before {
            self.changed.retain(|state| state.name() != M::NAME);
            self.changed.push(Rc::new(after));
        }
        Ok(())
    }

    pub(super) fn into_changes(self) -> Vec<Rc<dyn AnyModel>> {
        self.changed
    }
}
