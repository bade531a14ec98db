//! Staying on the device: the service worker, and storage that the browser won't evict.

use gloo::utils::window;

use super::{attempt, optional, page};

/// Only in a release, where a cache can't hide a developer's edits.
pub fn work_offline() {
    if !cfg!(debug_assertions) {
        attempt(optional::register("sw.js"));
    }
}

pub fn ask_for_lasting_storage() {
    attempt(optional::persist());
}

/// Safari may erase a site's storage after seven days without a visit, unless it is on the home screen.
pub fn needs_home_screen() -> bool {
    let agent = window().navigator().user_agent().unwrap_or_default();
    agent.split(['(', ';']).any(|part| matches!(part, "iPhone" | "iPad"))
        && !page::matches("(display-mode: standalone)")
}
