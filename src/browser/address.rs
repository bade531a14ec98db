//! The page's address.

use gloo::utils::{history, window};
use wasm_bindgen::JsValue;

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// Changes the address with no step in the browser's history, and no `hashchange` event.
pub fn replace_fragment(fragment: &str) {
    _ = history().replace_state_with_url(&JsValue::NULL, "", Some(fragment));
}

pub fn visit(fragment: &str) {
    _ = window().location().set_hash(fragment);
}

/// This page's full address, with `fragment` in place of its own.
pub fn with_fragment(fragment: &str) -> String {
    let here = window().location().href().unwrap_or_default();
    format!("{}{fragment}", here.split('#').next().unwrap_or_default())
}
