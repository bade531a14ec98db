//! One model's state, kept in step with its keys in storage. Reading never writes.

mod key_per_record;
mod single_key;

use std::rc::Rc;

pub(super) use key_per_record::KeyPerRecord;
pub(super) use single_key::SingleKey;

use super::any_model::AnyModel;
use super::storage::Write;
use super::{Storage, UnopenedSave};

/// What an entry finds when it looks at storage again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Found {
    Save,
    /// What it had stored is gone. It keeps its state, which is then unsaved.
    Cleared,
}

pub(super) trait Entry {
    fn state(&self) -> Rc<dyn AnyModel>;
    /// The state is unsaved until [`Entry::mark_saved`].
    fn set_state(&mut self, state: Rc<dyn AnyModel>);
    fn is_unsaved(&self) -> bool;
    /// Takes in whatever another tab has written.
    fn refresh(&mut self, storage: &dyn Storage) -> Found;
    /// Goes back to the default state, as if storage had never held anything.
    fn reset(&mut self);
    /// What saving `state` takes. A save that could not be opened is set aside before it is overwritten.
    fn writes(&self, state: &Rc<dyn AnyModel>, storage: &dyn Storage) -> Vec<Write>;
    /// Notes that the `writes` for `state` were all made.
    fn mark_saved(&mut self, state: Rc<dyn AnyModel>, writes: &[Write]);
    /// Its own keys that could not be opened.
    fn unopened(&self) -> &[UnopenedSave];
    /// Notes that one of those keys was removed from storage.
    fn forget(&mut self, key: &str);
}
