//! The one place where state changes: take the latest save, apply the action, write, and tell the views.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use super::any_model::{AnyModel, downcast};
use super::entry::Entry;
use super::saves::Saves;
use super::storage::KEY_PREFIX;
use super::{Model, RestoreError, Storage, Transaction, UnopenedSave};

pub struct Store {
    storage: Box<dyn Storage>,
    saves: RefCell<Saves>,
    subscribers: RefCell<Vec<Weak<dyn Fn()>>>,
}

/// Whether the user has agreed that a link's game may replace one in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consent {
    NotAsked,
    Given,
}

/// Why a move on a link's game was not made.
#[derive(Debug, PartialEq, Eq)]
pub enum LinkedError<R> {
    Refused(R),
    NeedsConsent,
}

impl Store {
    pub fn new(storage: impl Storage + 'static) -> Self {
        Self { storage: Box::new(storage), saves: RefCell::default(), subscribers: RefCell::default() }
    }

    /// Adds a model, and loads its save.
    pub fn register<M: Model>(&mut self) {
        let mut entry = Entry::new(Rc::new(M::default()));
        entry.refresh(&*self.storage);
        self.saves.get_mut().entries.push(entry);
    }

    /// The state to draw.
    pub fn get<M: Model>(&self) -> Rc<M> {
        downcast(self.saves.borrow_mut().entry(M::NAME).state.clone())
    }

    /// Calls `subscriber` after every change, for as long as the caller keeps it alive.
    pub fn subscribe(&self, subscriber: &Rc<dyn Fn()>) {
        self.subscribers.borrow_mut().push(Rc::downgrade(subscriber));
    }

    /// Applies `action` to the latest save. A refusal changes nothing.
    pub fn dispatch<M: Model>(&self, action: M::Action) -> Result<(), M::Refusal> {
        self.transact(|transaction| transaction.apply::<M>(action))
    }

    /// Applies `action` to a game that a link opened, and saves the result in place of the user's own.
    pub fn dispatch_linked<M: Model>(
        &self,
        linked: &M,
        action: M::Action,
        consent: Consent,
    ) -> Result<(), LinkedError<M::Refusal>> {
        self.transact(|transaction| {
            let must_ask = consent == Consent::NotAsked && transaction.get::<M>().is_lost_to(linked);
            transaction.replace(linked.clone()).map_err(LinkedError::Refused)?;
            transaction.apply::<M>(action).map_err(LinkedError::Refused)?;
            if must_ask { Err(LinkedError::NeedsConsent) } else { Ok(()) }
        })
    }

    /// Takes in what other tabs have written.
    pub fn refresh(&self) {
        self.latest_states();
        self.notify();
    }

    /// Whether closing the page now would lose something.
    pub fn is_at_risk(&self) -> bool {
        self.storage.is_blocked() || self.saves.borrow().entries.iter().any(|entry| entry.is_unsaved)
    }

    pub fn unopened(&self) -> Vec<UnopenedSave> {
        self.saves.borrow().entries.iter().flat_map(|entry| entry.unopened.clone()).collect()
    }

    /// Puts a set-aside save in play, and sets the current state aside in its place.
    pub fn reopen(&self, save: &UnopenedSave) -> Result<(), RestoreError> {
        self.transact_and_store(|transaction| {
            let current = self.latest(save.model);
            if self.unopened().contains(save) {
                let reopened = current.decode(&save.text).map_err(RestoreError::Unreadable)?;
                reopened.replace_in(transaction)?;
                let displaced = current.conflicts(&*reopened).then(|| current.encode().into());
                self.saves.borrow_mut().entry(save.model).exchange(&save.key, displaced);
            }
            Ok(())
        })
    }

    /// Deletes an unopened save, unless another tab has changed it since it was listed.
    pub fn discard(&self, save: &UnopenedSave) {
        self.latest_states();
        if self.unopened().contains(save) && self.storage.set(&save.key, None).is_ok() {
            self.saves.borrow_mut().entry(save.model).forget(&save.key);
        }
        self.write_and_notify();
    }

    /// Deletes everything of ours, in storage and in memory.
    pub fn erase(&self) {
        for key in self.storage.keys().iter().filter(|key| key.starts_with(KEY_PREFIX)) {
            _ = self.storage.set(key, None);
        }
        for entry in &mut self.saves.borrow_mut().entries {
            *entry = Entry::new(entry.state.fresh());
        }
        self.notify();
    }

    /// The state to act on, which another tab may just have written.
    pub(super) fn latest(&self, name: &str) -> Rc<dyn AnyModel> {
        let mut saves = self.saves.borrow_mut();
        let entry = saves.entry(name);
        entry.refresh(&*self.storage);
        entry.state.clone()
    }

    pub(super) fn latest_states(&self) -> Vec<Rc<dyn AnyModel>> {
        let names: Vec<_> = self.saves.borrow().entries.iter().map(Entry::name).collect();
        names.into_iter().map(|name| self.latest(name)).collect()
    }

    /// Keeps what `work` changes, in memory if storage won't take it.
    fn transact<E>(&self, work: impl FnOnce(&mut Transaction) -> Result<(), E>) -> Result<(), E> {
        // A write that is retried must not land on top of another tab's.
        for entry in self.saves.borrow_mut().entries.iter_mut().filter(|entry| entry.is_unsaved) {
            entry.refresh(&*self.storage);
        }
        let mut transaction = Transaction::new(self);
        let result = work(&mut transaction);
        if result.is_ok() {
            self.saves.borrow_mut().commit(transaction.into_changes());
        }
        self.write_and_notify();
        result
    }

    /// Keeps what `work` changes only if storage takes all of it.
    pub(super) fn transact_and_store(
        &self,
        work: impl FnOnce(&mut Transaction) -> Result<(), RestoreError>,
    ) -> Result<(), RestoreError> {
        self.latest_states();
        let before = self.saves.borrow().clone();
        let mut transaction = Transaction::new(self);
        let result = work(&mut transaction).and_then(|()| {
            let (changes, mut saves) = (transaction.into_changes(), self.saves.borrow_mut());
            saves.commit(changes.clone());
            saves.write(&*self.storage);
            let is_unsaved = changes.iter().any(|state| saves.entry(state.name()).is_unsaved);
            if is_unsaved { Err(RestoreError::NotStored) } else { Ok(()) }
        });
        if result.is_err() {
            self.saves.replace(before);
        }
        self.notify();
        result
    }

    fn write_and_notify(&self) {
        self.saves.borrow_mut().write(&*self.storage);
        self.notify();
    }

    fn notify(&self) {
        self.subscribers.borrow_mut().retain(|subscriber| subscriber.strong_count() > 0);
        let subscribers: Vec<_> = self.subscribers.borrow().iter().filter_map(Weak::upgrade).collect();
        subscribers.iter().for_each(|subscriber| subscriber());
    }
}
