//! One key of localStorage. It goes through web-sys, because gloo-storage throws where storage is blocked.

use std::cell::{Cell, RefCell};

use web_sys::Storage;

use crate::old::play::save::Damage;

/// Other sites share a GitHub Pages origin, so every key of ours starts with this.
pub const OURS: &str = "recreo:";
/// Where a save that can't be opened goes before anything takes its place.
pub const ASIDE: &str = "recreo:aside:";

fn storage() -> Option<Storage> {
    gloo::utils::window().local_storage().ok()?
}

pub fn is_blocked() -> bool {
    storage().is_none_or(|storage| storage.get_item(OURS).is_err())
}

pub fn read(key: &str) -> Option<String> {
    storage()?.get_item(key).ok()?
}

/// `None` removes the key. Returns whether it worked; if not, what was there is still there.
pub fn write(key: &str, text: Option<&str>) -> bool {
    storage().is_some_and(|storage| {
        text.map_or_else(|| storage.remove_item(key), |text| storage.set_item(key, text)).is_ok()
    })
}

pub fn keys(prefix: &str) -> Vec<String> {
    let Some(storage) = storage() else { return Vec::new() };
    let all = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
    all.filter(|key| key.starts_with(prefix)).collect()
}

pub struct Shelf {
    pub key: &'static str,
    /// What the key held when this tab last read or wrote it.
    seen: RefCell<Option<String>>,
    pub damage: Cell<Option<Damage>>,
    /// What could not be written yet.
    pub unsaved: RefCell<Option<String>>,
}

impl Shelf {
    pub fn new(key: &'static str) -> Self {
        Self { key, seen: RefCell::default(), damage: Cell::default(), unsaved: RefCell::default() }
    }

    /// Hands the key's text to `open` if someone else has changed it.
    pub fn refresh(&self, open: &dyn Fn(Option<&str>) -> Option<Damage>) {
        let stored = read(self.key);
        if stored != *self.seen.borrow() {
            self.damage.set(open(stored.as_deref()));
            self.seen.replace(stored);
            self.unsaved.take();
        }
    }

    /// Writes what is unsaved. Returns whether nothing is left so.
    pub fn flush(&self) -> bool {
        let mut unsaved = self.unsaved.borrow_mut();
        if unsaved.is_some() && self.set_damage_aside() && write(self.key, unsaved.as_deref()) {
            self.seen.replace(unsaved.take());
        }
        unsaved.is_none()
    }

    /// Returns whether the key is now free to be written.
    pub fn set_damage_aside(&self) -> bool {
        if self.damage.get().is_some() {
            let name = self.key.strip_prefix(OURS).unwrap_or(self.key);
            let free_key =
                (1..).map(|copy: u32| format!("{ASIDE}{name}:{copy}")).find(|key| read(key).is_none());
            if free_key.is_some_and(|key| write(&key, self.seen.borrow().as_deref())) && write(self.key, None)
            {
                self.damage.set(None);
                self.seen.take();
            }
        }
        self.damage.get().is_none()
    }
}
