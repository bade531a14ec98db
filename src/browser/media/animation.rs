use std::rc::Rc;

use gloo::timers::future::TimeoutFuture;
use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use web_sys::{Animation, Element, MediaQueryList};
use yew::platform::spawn_local;

#[wasm_bindgen]
extern "C" {
    /// An element. web-sys has this method only among its unstable ones.
    type Animated;

    #[wasm_bindgen(method, js_name = getAnimations)]
    fn get_animations(this: &Animated) -> Array;
}

pub fn prefers_reduced_motion() -> bool {
    thread_local! {
        // Every render asks, so the query is made once. It follows the device's setting by itself.
        static QUERY: Option<MediaQueryList> =
            gloo::utils::window().match_media("(prefers-reduced-motion: reduce)").ok().flatten();
    }
    QUERY.with(|query| query.as_ref().is_some_and(MediaQueryList::matches))
}

/// Waits for every CSS animation and transition now running to end or be cancelled. None may be endless.
pub async fn all_finished() {
    let running = gloo::utils::document().get_animations();
    let finished: Array =
        running.iter().filter_map(|one| one.unchecked_into::<Animation>().finished().ok()).collect();
    _ = Promise::all_settled(&finished).await;
}

/// How far the animation of `element` has got, from 0 to 1. `None` if it has none running.
pub fn progress(element: &Element) -> Option<f32> {
    let animations = element.unchecked_ref::<Animated>().get_animations();
    let effect = animations.get(0).dyn_into::<Animation>().ok()?.effect()?;
    effect.get_computed_timing().get_progress().map(|progress| progress as f32)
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
