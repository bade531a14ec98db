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

/// A tab of Safari, which may erase a site's storage after seven days without a visit. It spares an installed site.
pub enum SafariTab {
    IPhoneOrIPad,
    Mac,
}

pub fn safari_tab() -> Option<SafariTab> {
    let navigator = window().navigator();
    // Only Safari has `standalone`, but on a Mac it came with version 17.
    let is_installed = Reflect::get(&navigator, &"standalone".into()).ok()?.as_bool();
    let is_on_mac =
        navigator.user_agent().is_ok_and(|it| it.contains("Macintosh") && it.contains("Version/"));
    // An iPad calls itself a Mac, so its touch screen is what tells them apart.
    let tab = if navigator.max_touch_points() > 0 { SafariTab::IPhoneOrIPad } else { SafariTab::Mac };
    is_installed.map_or(is_on_mac, |is_installed| !is_installed).then_some(tab)
}
