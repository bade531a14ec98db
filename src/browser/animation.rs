use js_sys::{Array, Promise};
use wasm_bindgen::JsCast;
use web_sys::Animation;

use super::document::matches_media;

pub fn prefers_reduced_motion() -> bool {
    matches_media("(prefers-reduced-motion: reduce)")
}

/// Waits for every CSS animation and transition now running to end or be cancelled. None may be endless.
pub async fn all_finished() {
    let running = gloo::utils::document().get_animations();
    let finished: Array =
        running.iter().filter_map(|one| one.unchecked_into::<Animation>().finished().ok()).collect();
    _ = Promise::all_settled(&finished).await;
}
