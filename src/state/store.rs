//! The one place where state changes: take the latest save, apply the action, write, and tell the views.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use super::any_model::{AnyModel, downcast};
use super::entry::{Entry, KeyPerRecord, SingleKey};
use super::saves::Saves;
use super::storage::{KEY_PREFIX, Write};
use super::upgrade::{LocalDate, OldKeys};
use super::{Collection, Model, RestoreError, Storage, Transaction, UnopenedSave, Upgrade, unopened};

/// It is set and removed at once. That tells other tabs that storage was emptied on purpose.
const ERASED_KEY: &str = "recreo:erased";

pub struct Store {
    pub(super) storage: Box<dyn Storage>,
    saves: RefCell<Saves>,
    pub(super) upgrades: Vec<Upgrade>,
    pub(super) old_keys: RefCell<OldKeys>,
    pub(super) local_date: LocalDate,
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
    pub fn new(storage: impl Storage + 'static, local_date: LocalDate) -> Self {
        let (saves, upgrades, old_keys, subscribers) = Default::default();
        Self { storage: Box::new(storage), saves, upgrades, old_keys, local_date, subscribers }
    }

    /// Adds a model, and loads its save.
    pub fn register<M: Model>(&mut self) {
        self.add(SingleKey::new(Rc::new(M::default())));
    }

    pub fn register_collection<C: Collection>(&mut self) {
        self.add(KeyPerRecord::<C>::default());
    }

    pub fn register_upgrade(&mut self, upgrade: Upgrade) {
        self.upgrades.push(upgrade);
    }

    /// The state to draw.
    pub fn get<M: Model>(&self) -> Rc<M> {
        downcast(self.saves.borrow_mut().entry(M::NAME).state())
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
            let must_ask = consent == Consent::NotAsked && transaction.get::<M>().is_lost_to(linked, self);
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

    /// Follows another tab's change to `key`, or to all keys.
    pub fn follow_change(&self, key: Option<&str>) {
        if key == Some(ERASED_KEY) {
            self.saves.borrow_mut().reset();
        }
        // Thousands of records may be written at once. Their collection's own key comes after the last.
        let is_record = |key: &str| unopened::name_set_aside(key).is_none() && key.matches(':').count() > 1;
        if key.is_none_or(|key| key.starts_with(KEY_PREFIX) && !is_record(key)) {
            self.refresh();
        }
    }

    /// Whether closing the page now would lose something.
    pub fn is_at_risk(&self) -> bool {
        self.storage.is_blocked() || self.saves.borrow().has_unsaved()
    }

    /// Whether storage was cleared from outside while the page was open.
    pub fn was_cleared(&self) -> bool {
        self.saves.borrow().was_cleared
    }

    pub fn unopened(&self) -> Vec<UnopenedSave> {
        self.saves.borrow().unopened().chain(&self.old_keys.borrow().unopened).cloned().collect()
    }

    /// Puts a set-aside save in play, and sets the current state aside in its place.
    pub fn reopen(&self, save: &UnopenedSave) -> Result<(), RestoreError> {
        self.transact_and_store(|transaction, extra| {
            let current = self.latest(save.model);
            if self.unopened().contains(save) {
                let reopened = current.decode(&save.text).map_err(RestoreError::Unreadable)?;
                reopened.replace_in(transaction)?;
                let displaced = current.conflicts(&*reopened).then(|| current.encode().into());
                extra.push(Write {
                    key: save.key.clone(),
                    before: Some(save.text.clone()),
                    after: displaced,
                });
            }
            Ok(())
        })
    }

    /// Deletes an unopened save, unless another tab has changed it since it was listed.
    pub fn discard(&self, save: &UnopenedSave) {
        if self.storage.get(&save.key).as_ref() == Some(&*save.text)
            && self.storage.set(&save.key, None).is_ok()
        {
            self.saves.borrow_mut().entry(save.model).forget(&save.key);
        }
        self.old_keys.borrow_mut().unopened.retain(|other| other != save);
        self.latest_states();
        self.write_and_notify();
    }

    /// Deletes everything of ours, in storage and in memory.
    pub fn erase(&self) {
        for key in self.storage.keys().iter().filter(|key| key.starts_with(KEY_PREFIX)) {
            _ = self.storage.set(key, None);
        }
        _ = self.storage.set(ERASED_KEY, Some("")).and_then(|()| self.storage.set(ERASED_KEY, None));
        self.old_keys.take();
        self.follow_change(Some(ERASED_KEY));
    }

    /// The state to act on, which another tab may just have written.
    pub(super) fn latest(&self, name: &str) -> Rc<dyn AnyModel> {
        let mut saves = self.saves.borrow_mut();
        saves.refresh(name, &*self.storage);
        saves.entry(name).state()
    }

    pub(super) fn latest_states(&self) -> Vec<Rc<dyn AnyModel>> {
        let mut saves = self.saves.borrow_mut();
        saves.refresh_all(&*self.storage);
        saves.entries.iter().map(|entry| entry.state()).collect()
    }

    /// Keeps what `work` changes, in memory if storage won't take it.
    pub(super) fn transact<E>(&self, work: impl FnOnce(&mut Transaction) -> Result<(), E>) -> Result<(), E> {
        // A write that is retried must not land on top of another tab's.
        if self.saves.borrow().has_unsaved() {
            self.latest_states();
        }
        let mut transaction = Transaction::new(self);
        let result = work(&mut transaction);
        if result.is_ok() {
            self.saves.borrow_mut().commit(transaction.into_changes());
        }
        self.write_and_notify();
        result
    }

    /// Keeps what `work` changes only if storage takes all of it, with any writes that `work` adds.
    pub(super) fn transact_and_store<T>(
        &self,
        work: impl FnOnce(&mut Transaction, &mut Vec<Write>) -> Result<T, RestoreError>,
    ) -> Result<T, RestoreError> {
        self.latest_states();
        let (mut transaction, mut extra) = (Transaction::new(self), Vec::new());
        let result = work(&mut transaction, &mut extra).and_then(|result| {
            let stored = self.saves.borrow_mut().store(transaction.into_changes(), extra, &*self.storage);
            stored.map(|()| result).map_err(|_| RestoreError::NotStored)
        });
        self.write_and_notify();
        result
    }

    fn add(&mut self, mut entry: impl Entry + 'static) {
        entry.reset();
        entry.refresh(&*self.storage);
        self.saves.get_mut().entries.push(Box::new(entry));
    }

    fn write_and_notify(&self) {
        self.saves.borrow_mut().write(&*self.storage);
        if !self.saves.borrow().has_unsaved() {
            self.remove_merged_keys();
        }
        self.notify();
    }

    fn notify(&self) {
        self.subscribers.borrow_mut().retain(|subscriber| subscriber.strong_count() > 0);
        let subscribers: Vec<_> = self.subscribers.borrow().iter().filter_map(Weak::upgrade).collect();
        subscribers.iter().for_each(|subscriber| subscriber());
    }
}
