//! [`Model`] as a trait object, so that the store can hold models whose types it doesn't know.

use std::any::Any;
use std::rc::Rc;

use super::format::{self, LoadError};
use super::{Model, OnRestore, OverLimit, RestoreScope, Transaction};

pub(super) trait AnyModel: Any {
    fn name(&self) -> &'static str;
    fn is_backed_up(&self) -> bool;
    fn is_mergeable(&self) -> bool;
    fn encode(&self) -> String;
    /// The default state of the same model.
    fn fresh(&self) -> Rc<dyn AnyModel>;
    /// The state of the same model that `text` holds.
    fn decode(&self, text: &str) -> Result<Rc<dyn AnyModel>, LoadError>;
    /// [`Model::conflicts_with`].
    fn conflicts(&self, other: &dyn AnyModel) -> bool;
    /// `None` if the model doesn't merge, or the two are over its limit.
    fn merged_with(&self, other: &dyn AnyModel) -> Option<Rc<dyn AnyModel>>;
    /// Puts this state in the place of its model's current one.
    fn replace_in(&self, transaction: &mut Transaction) -> Result<(), OverLimit>;
    /// Does with this state what [`Model::ON_RESTORE`] says.
    fn restore_in(&self, transaction: &mut Transaction, scope: RestoreScope) -> Result<(), OverLimit>;
}

pub(super) fn downcast<M: Model>(state: Rc<dyn AnyModel>) -> Rc<M> {
    (state as Rc<dyn Any>).downcast().expect("each model has a name of its own")
}

impl<M: Model> AnyModel for M {
    fn name(&self) -> &'static str {
        M::NAME
    }

    fn is_backed_up(&self) -> bool {
        !matches!(M::ON_RESTORE, OnRestore::Skip)
    }

    fn is_mergeable(&self) -> bool {
        matches!(M::ON_RESTORE, OnRestore::Merge(_))
    }

    fn encode(&self) -> String {
        format::encode(self)
    }

    fn fresh(&self) -> Rc<dyn AnyModel> {
        Rc::new(M::default())
    }

    fn decode(&self, text: &str) -> Result<Rc<dyn AnyModel>, LoadError> {
        Ok(Rc::new(format::decode::<M>(text)?))
    }

    fn conflicts(&self, other: &dyn AnyModel) -> bool {
        (other as &dyn Any).downcast_ref().is_some_and(|other| self.conflicts_with(other))
    }

    fn merged_with(&self, other: &dyn AnyModel) -> Option<Rc<dyn AnyModel>> {
        let OnRestore::Merge(merge) = M::ON_RESTORE else { return None };
        let mut merged = self.clone();
        merge(&mut merged, (other as &dyn Any).downcast_ref()?).ok()?;
        Some(Rc::new(merged))
    }

    fn replace_in(&self, transaction: &mut Transaction) -> Result<(), OverLimit> {
        // A model refuses to be replaced only when there is no room to keep what it holds.
        transaction.replace(self.clone()).map_err(|_| OverLimit)
    }

    fn restore_in(&self, transaction: &mut Transaction, scope: RestoreScope) -> Result<(), OverLimit> {
        match (M::ON_RESTORE, scope) {
            (OnRestore::Merge(merge), _) => transaction.update(|state, _| merge(state, self)),
            (OnRestore::Replace, RestoreScope::Everything) => self.replace_in(transaction),
            (OnRestore::Replace, RestoreScope::MergeOnly) => transaction
                .update(|state: &mut M, others| state.merge_from(self, others))
                .map_err(|_| OverLimit),
            (OnRestore::Skip, _) => Ok(()),
        }
    }
}
