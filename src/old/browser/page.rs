//! The document, its address and its environment.

use gloo::utils::{document, document_element, history, window};
use wasm_bindgen::JsValue;
use web_sys::{ScrollIntoViewOptions, ScrollLogicalPosition};

use crate::old::lang::Lang;

/// Tells the first screen (assets/boot.js) to step aside, and to come back after a panic.
pub fn take_over() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        _ = document_element().set_attribute("data-state", "crashed");
    }));
    _ = document_element().set_attribute("data-state", "running");
}

/// The element that the app is drawn in.
pub fn mount_point() -> web_sys::Element {
    document().get_element_by_id("app").expect("index.html has the mount point")
}

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// Changes the address without a step in the browser's history.
pub fn replace_fragment(fragment: &str) {
    _ = history().replace_state_with_url(&JsValue::NULL, "", Some(fragment));
}

pub fn visit(fragment: &str) {
    _ = window().location().set_hash(fragment);
}

/// The full address of `fragment`.
pub fn address(fragment: &str) -> String {
    let here = window().location().href().unwrap_or_default();
    format!("{}{fragment}", here.split('#').next().unwrap_or_default())
}

pub fn describe(title: &str, lang: Lang) {
    document().set_title(title);
    _ = document_element().set_attribute("lang", lang.code());
}

pub fn preferred_lang() -> Option<Lang> {
    window().navigator().languages().iter().find_map(|tag| Lang::from_tag(&tag.as_string()?))
}

pub fn prefers_reduced_motion() -> bool {
    matches("(prefers-reduced-motion: reduce)")
}

pub(super) fn matches(media_query: &str) -> bool {
    window().match_media(media_query).ok().flatten().is_some_and(|query| query.matches())
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Scrolls no further than it takes to show what `selector` matches.
pub fn scroll_to(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

/// Runs `work` in a task of its own.
pub fn soon(work: impl FnOnce() + 'static) {
    gloo::timers::callback::Timeout::new(0, Box::new(work) as Box<dyn FnOnce()>).forget();
}

pub fn print() {
    _ = window().print();
}

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}
