//! The document and its window.

use gloo::utils::{document, document_element, window};
use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};

/// Hides the loading screen of index.html, and has it come back with a message after a panic.
pub fn hide_loading_screen() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        _ = document_element().set_attribute("data-state", "crashed");
    }));
    _ = document_element().set_attribute("data-state", "running");
}

/// The element that the app is drawn in.
pub fn mount_point() -> Element {
    document().get_element_by_id("app").expect("index.html has the mount point")
}

pub fn set_title(title: &str) {
    document().set_title(title);
}

pub fn set_language(code: &str) {
    // Setting it restyles the whole page, even if it stays the same.
    if document_element().get_attribute("lang").as_deref() != Some(code) {
        _ = document_element().set_attribute("lang", code);
    }
}

/// Tags such as `es-MX`, the most preferred first.
pub fn preferred_languages() -> Vec<String> {
    window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect()
}

pub fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|query| query.matches())
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Scrolls no further than it takes to show `element`.
pub fn reveal(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// The same, for what `selector` matches.
pub fn scroll_to(selector: &str) {
    document().query_selector(selector).ok().flatten().iter().for_each(reveal);
}

/// Scrolls what `scroller` matches, and not the page, so that the first `item` in it is in its middle.
pub fn scroll_sideways_to(scroller: &str, item: &str) {
    let Ok(Some(scroller)) = document().query_selector(scroller) else { return };
    if let Ok(Some(item)) = scroller.query_selector(item) {
        let [outer, inner] = [&scroller, &item].map(Element::get_bounding_client_rect);
        scroller.scroll_by_with_x_and_y(inner.x() - outer.x() + (inner.width() - outer.width()) / 2.0, 0.0);
    }
}

pub fn reload() {
    _ = window().location().reload();
}

pub fn print() {
    _ = window().print();
}
