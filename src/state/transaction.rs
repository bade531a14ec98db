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

    /// The state as it was before this transaction.
    pub fn before<M: Model>(&self) -> Rc<M> {
        downcast(self.store.latest(M::NAME))
    }

    /// Has `change` work on a copy of the latest state, and keeps the copy unless it is refused.
    pub fn update<M: Model, T, E>(
        &mut self,
        change: impl FnOnce(&mut M, &mut Self) -> Result<T, E>,
    ) -> Result<T, E> {
        let before = self.get::<M>();
        let mut after = M::clone(&before);
        let result = change(&mut after, self)?;
        if after != *before {
            self.changed.retain(|state| state.name() != M::NAME);
            self.changed.push(Rc::new(after));
        }
        Ok(result)
    }

    pub(super) fn into_changes(self) -> Vec<Rc<dyn AnyModel>> {
        self.changed
    }
}
