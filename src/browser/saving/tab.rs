//! localStorage has no atomic update, so only one tab, the active one, may move by itself.

use std::cell::Cell;

use super::storage::LocalStorage;
use crate::browser::entropy::six_digits;
use crate::state::Storage;

const KEY: &str = "recreo:tab";

thread_local! {
    static ID: String = format!("{}-{}", six_digits(), six_digits());
    /// Without storage this tab shares nothing, and so can't get in another's way.
    static IS_ALONE: Cell<bool> = const { Cell::new(false) };
}

pub fn become_active() {
    IS_ALONE.set(ID.with(|id| LocalStorage.set(KEY, Some(id))).is_err());
}

pub fn is_active() -> bool {
    IS_ALONE.get() || ID.with(|id| LocalStorage.get(KEY).as_ref() == Some(id))
}

/// Leaves a mark that lasts as long as this tab does, through reloads, and that no other tab sees.
pub fn set_mark(key: &str) {
    session_storage().iter().for_each(|storage| _ = storage.set_item(key, ""));
}

pub fn has_mark(key: &str) -> bool {
    session_storage().is_some_and(|storage| storage.get_item(key).is_ok_and(|mark| mark.is_some()))
}

fn session_storage() -> Option<web_sys::Storage> {
    gloo::utils::window().session_storage().ok()?
}
