use std::rc::Rc;

use gloo::timers::future::TimeoutFuture;
use js_sys::{Array, Promise};
use wasm_bindgen::JsCast;
use web_sys::Animation;
use yew::platform::spawn_local;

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

/// A call that is waiting. Dropping this cancels it.
pub struct PendingCall {
    _wanted: Rc<()>,
}

/// Makes a call once [`all_finished`].
pub fn after_all(call: impl FnOnce() + 'static) -> PendingCall {
    let wanted = Rc::new(());
    let still_wanted = Rc::downgrade(&wanted);
    spawn_local(async move {
        all_finished().await;
        // With no animation to wait for, one call after another would leave no time to draw or to answer.
        TimeoutFuture::new(0).await;
        if still_wanted.strong_count() > 0 {
            call();
        }
    });
    PendingCall { _wanted: wanted }
}
