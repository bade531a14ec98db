//! [`Model`] as a trait object, so that the store can hold models whose types it doesn't know.

use std::any::Any;
use std::convert::Infallible;
use std::rc::Rc;

use super::format::{self, LoadError};
use super::{MergeReport, Model, OnRestore, OverLimit, RestoreScope, Transaction};

pub(super) trait AnyModel: Any {
    fn name(&self) -> &'static str;
    fn is_backed_up(&self) -> bool;
    fn is_replaced_by_backup(&self) -> bool;
    fn encode(&self) -> String;
    /// The default state of the same model.
    fn fresh(&self) -> Rc<dyn AnyModel>;
    /// The state of the same model that `text` holds.
    fn decode(&self, text: &str) -> Result<Rc<dyn AnyModel>, LoadError>;
    /// The state of the same model that an old save of the settings holds, if it holds one.
    fn decode_from_settings(&self, settings: &str) -> Option<Result<Rc<dyn AnyModel>, LoadError>> {
        (self.was_in_settings() && format::is_version_1(settings)).then(|| self.decode(settings))
    }
    fn was_in_settings(&self) -> bool;
    /// [`Model::conflicts_with`].
    fn conflicts(&self, other: &dyn AnyModel) -> bool;
    /// Puts this state in the place of its model's current one.
    fn replace_in(&self, transaction: &mut Transaction) -> Result<(), OverLimit>;
    /// If this is a collection, adds it to the current one. It also says whether that is within its limit.
    fn merge_in(&self, transaction: &mut Transaction) -> Option<(MergeReport, bool)>;
    /// If this is no collection, does with it what [`Model::ON_RESTORE`] says.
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

    fn is_replaced_by_backup(&self) -> bool {
        matches!(M::ON_RESTORE, OnRestore::Replace)
    }

    fn was_in_settings(&self) -> bool {
        M::WAS_IN_SETTINGS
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

    fn replace_in(&self, transaction: &mut Transaction) -> Result<(), OverLimit> {
        // A model refuses to be replaced only when there is no room to keep what it holds.
        transaction.replace(self.clone()).map_err(|_| OverLimit)
    }

    fn merge_in(&self, transaction: &mut Transaction) -> Option<(MergeReport, bool)> {
        let OnRestore::Merge { merge, is_within_limit } = M::ON_RESTORE else { return None };
        let Ok(outcome) = transaction.update(|state: &mut M, _| {
            let report = merge(state, self);
            Ok::<_, Infallible>((report, report.added + report.doubled == 0 || is_within_limit(state, self)))
        });
        Some(outcome)
    }

    fn restore_in(&self, transaction: &mut Transaction, scope: RestoreScope) -> Result<(), OverLimit> {
        match (M::ON_RESTORE, scope) {
            (OnRestore::Replace, RestoreScope::Everything) => self.replace_in(transaction),
            (OnRestore::Adopt(adopt), _) => transaction.update(|state, others| {
                adopt(state, self, others);
                Ok(())
            }),
            _ => Ok(()),
        }
    }
}
