//! localStorage has no atomic update, so only the tab that was last used may move by itself.

use std::cell::Cell;

use super::{entropy, shelf};

const KEY: &str = "recreo:tab";

thread_local! {
    static ID: String = format!("{}-{}", entropy::casual_number(), entropy::casual_number());
    /// Without storage this tab shares nothing, and so can't get in another's way.
    static IS_ALONE: Cell<bool> = const { Cell::new(false) };
}

pub fn take_lead() {
    IS_ALONE.set(!ID.with(|id| shelf::write(KEY, Some(id))));
}

pub fn has_lead() -> bool {
    IS_ALONE.get() || ID.with(|id| shelf::read(KEY).as_ref() == Some(id))
}
