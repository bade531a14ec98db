//! Every saved state, each in step with its key.

use std::cell::RefCell;
use std::rc::Rc;

use super::shelf::{self, ASIDE, OURS, Shelf};
use crate::old::play::backup::Backup;
use crate::old::play::bowling::{History, Scorer};
use crate::old::play::roulette::Ledger;
use crate::old::play::save::{self, Damage, Saved};
use crate::old::play::settings::Settings;
use crate::old::play::snakes::{Match, OwnBoard};

/// Loading has four outcomes. A fresh key, a damaged one and no storage at all give the default state;
/// the shelf remembers the damage, and [`Saves::are_at_risk`] the lack of storage.
pub struct Slot<T> {
    shelf: Shelf,
    state: RefCell<Rc<T>>,
}

impl<T: Saved> Default for Slot<T> {
    fn default() -> Self {
        Self { shelf: Shelf::new(T::KEY), state: RefCell::default() }
    }
}

impl<T: Saved> Slot<T> {
    /// The state to draw.
    pub fn get(&self) -> Rc<T> {
        self.state.borrow().clone()
    }

    /// The state to act on, which another tab may just have written.
    pub fn latest(&self) -> T {
        self.refresh();
        T::clone(&self.get())
    }

    /// Takes effect in storage with the next [`Saves::flush`].
    pub fn set(&self, state: T) {
        self.shelf.unsaved.replace(Some(state.encode()));
        self.state.replace(state.into());
    }
}

trait AnySlot {
    fn shelf(&self) -> &Shelf;
    fn refresh(&self);
    fn reset(&self);
}

impl<T: Saved> AnySlot for Slot<T> {
    fn shelf(&self) -> &Shelf {
        &self.shelf
    }

    fn refresh(&self) {
        self.shelf.refresh(&|text| {
            self.reset();
            T::decode(text?).map(|state| self.state.replace(state.into())).err()
        });
    }

    fn reset(&self) {
        self.state.take();
    }
}

#[derive(Default)]
pub struct Saves {
    pub settings: Slot<Settings>,
    pub history: Slot<History>,
    pub bowling: Slot<Scorer>,
    pub snakes: Slot<Match>,
    pub board: Slot<OwnBoard>,
    pub roulette: Slot<Ledger>,
}

/// A save that could not be opened, and is kept as it was.
#[derive(Clone)]
pub struct Unopened {
    pub key: String,
    pub damage: Damage,
}

impl Saves {
    pub fn load() -> Self {
        let saves = Self::default();
        saves.refresh();
        saves
    }

    fn slots(&self) -> [&dyn AnySlot; 4] {
        [&self.settings, &self.snakes, &self.board, &self.roulette]
    }

    /// Reads whatever has changed in storage.
    pub fn refresh(&self) {
        for slot in self.slots() {
            slot.refresh();
        }
    }

    pub fn flush(&self) {
        for slot in self.slots() {
            // A write that is retried must not land on top of another tab's.
            if slot.shelf().unsaved.borrow().is_some() && slot.shelf().damage.get().is_none() {
                slot.refresh();
            }
            // The stored card stays until the history, just before it, has taken it in.
            if !slot.shelf().flush() && slot.shelf().key == History::KEY {
                break;
            }
        }
    }

    /// Whether closing the page now would lose something.
    pub fn are_at_risk(&self) -> bool {
        shelf::is_blocked() || self.slots().iter().any(|slot| slot.shelf().unsaved.borrow().is_some())
    }

    pub fn unopened(&self) -> Vec<Unopened> {
        let mut unopened = Vec::new();
        for shelf in self.slots().map(AnySlot::shelf) {
            unopened.extend(shelf.damage.get().map(|damage| Unopened { key: shelf.key.into(), damage }));
        }
        for key in shelf::keys(ASIDE) {
            let damage = save::diagnose(&shelf::read(&key).unwrap_or_default());
            unopened.push(Unopened { key, damage });
        }
        unopened
    }

    pub fn discard(&self, unopened: &Unopened) {
        self.refresh();
        if self.unopened().iter().any(|still| still.key == unopened.key) {
            shelf::write(&unopened.key, None);
            self.refresh();
        }
    }

    pub fn backup(&self) -> Backup {
        Backup {
            settings: self.settings.latest(),
            bowling: self.bowling.latest(),
            history: self.history.latest(),
            snakes: self.snakes.latest(),
            board: self.board.latest(),
        }
    }

    /// Stores all of `backup`, or none of it. Returns whether it did.
    pub fn restore(&self, backup: &Backup) -> bool {
        let parts = [
            (&self.history.shelf, backup.history.encode()),
            (&self.bowling.shelf, backup.bowling.encode()),
            (&self.snakes.shelf, backup.snakes.encode()),
            (&self.board.shelf, backup.board.encode()),
            (&self.settings.shelf, backup.settings.encode()),
        ];
        let mut replaced = Vec::new();
        for (shelf, text) in &parts {
            let is_free = shelf.set_damage_aside();
            let before = shelf::read(shelf.key);
            if !is_free || !shelf::write(shelf.key, Some(text)) {
                // Backwards, so that each earlier text finds the room that it had.
                while let Some((key, before)) = replaced.pop() {
                    shelf::write(key, Option::as_deref(&before));
                }
                return false;
            }
            replaced.push((shelf.key, before));
        }
        self.refresh();
        true
    }

    pub fn erase(&self) {
        for key in shelf::keys(OURS) {
            shelf::write(&key, None);
        }
        self.refresh();
        for slot in self.slots() {
            slot.shelf().unsaved.take();
            slot.reset();
        }
    }
}
