//! Staying on the device: the service worker, and storage that the browser won't evict.

use gloo::utils::window;
use js_sys::Reflect;

use super::optional::{self, attempt};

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
///
/// Only Safari has `standalone`. An iPad calls itself a Mac, so its touch screen is what tells them apart.
pub fn needs_home_screen() -> bool {
    let navigator = window().navigator();
    Reflect::get(&navigator, &"standalone".into()) == Ok(false.into()) && navigator.max_touch_points() > 0
}
