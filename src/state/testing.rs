//! Helpers for the native tests of the store and of every model.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::fmt::Debug;
use std::rc::Rc;

use chrono::{DateTime, NaiveDate};
use proptest::prelude::*;
use proptest::string::string_regex;
use proptest::test_runner::{Config, RngSeed};

use super::link::{Link, Route};
use super::{Model, NotStored, Storage, format};

/// Storage in memory. Clones share their content, as a browser's tabs do.
#[derive(Clone, Default)]
pub struct MemoryStorage {
    items: Rc<RefCell<BTreeMap<String, String>>>,
    /// In bytes of keys and texts.
    quota: Rc<Cell<Option<usize>>>,
    is_blocked: bool,
}

impl MemoryStorage {
    pub fn blocked() -> Self {
        Self { is_blocked: true, ..Self::default() }
    }

    pub fn put(&self, key: &str, text: &str) {
        self.items.borrow_mut().insert(key.into(), text.into());
    }

    pub fn items(&self) -> BTreeMap<String, String> {
        self.items.borrow().clone()
    }

    pub fn used(&self) -> usize {
        self.items.borrow().iter().map(|(key, text)| key.len() + text.len()).sum()
    }

    /// Leaves room for `bytes` more than it holds now.
    pub fn leave_room(&self, bytes: usize) {
        self.quota.set(Some(self.used() + bytes));
    }
}

impl Storage for MemoryStorage {
    fn is_blocked(&self) -> bool {
        self.is_blocked
    }

    fn keys(&self) -> Vec<String> {
        self.items.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: Option<&str>) -> Result<(), NotStored> {
        let size = |text: Option<&str>| text.map_or(0, |text| key.len() + text.len());
        let used = self.used() - size(self.get(key).as_deref()) + size(text);
        if self.is_blocked || self.quota.get().is_some_and(|quota| used > quota) {
            return Err(NotStored);
        }
        match text {
            Some(text) => self.put(key, text),
            None => _ = self.items.borrow_mut().remove(key),
        }
        Ok(())
    }
}

/// The date of a time on a device that keeps UTC.
pub fn utc_date(time: u64) -> NaiveDate {
    DateTime::from_timestamp_millis(time as i64).unwrap_or_default().date_naive()
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}

#[track_caller]
pub fn assert_survives_saving<M: Model + Debug>(state: &M) {
    assert_eq!(format::decode::<M>(&format::encode(state)).as_ref(), Ok(state));
}

#[track_caller]
pub fn open<R: Route>(fragment: &str) -> R {
    R::read(&Link::parse(fragment)).ok().flatten().unwrap()
}

#[track_caller]
pub fn refused_param<R: Route>(fragment: &str) -> String {
    R::read(&Link::parse(fragment)).err().unwrap().name
}

/// Links to `paths` with some of `names`, whose values are `words`, numbers or rubbish. Each is a regex.
pub fn any_link(paths: &str, names: &str, words: &str) -> impl Strategy<Value = Link> + use<> {
    let value = format!("({words}|[0-6]{{1,6}}|[0-9]{{20}}|%[0-9A-F]{{2}}|\\PC{{0,6}})");
    let fragments = string_regex(&format!("#/({paths})\\?(({names})={value}&){{0,3}}")).unwrap();
    fragments.prop_map(|fragment| Link::parse(&fragment))
}

#[track_caller]
pub fn assert_link_reopens<R: Route + Debug + PartialEq>(link: &Link) {
    let (route, _) = R::open(link).unwrap();
    assert_eq!(open::<R>(&route.link().fragment()), route);
}
