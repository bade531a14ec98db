//! Moving the keyboard's focus.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, FocusOptions, HtmlElement, KeyboardEvent};

pub fn current() -> Option<Element> {
    document().active_element().filter(|element| element.tag_name() != "BODY")
}

/// Without scrolling.
pub fn give_to(element: &Element) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = element.unchecked_ref::<HtmlElement>().focus_with_options(&options);
}

/// To what the first of `selectors` that matches anything matches.
pub fn move_to(selectors: &[&str]) {
    if let Some(element) = selectors.iter().find_map(|selector| document().query_selector(selector).ok()?) {
        give_to(&element);
    }
}

/// The nearest ancestor of the event's target, or the target itself, that matches `selector`.
pub fn target_within(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// Arrow keys within a `data-grid`, whose buttons have `data-x` and `data-y`. Gaps are stepped over.
pub fn step_in_grid(event: KeyboardEvent) {
    let (across, down) = match event.key().as_str() {
        "ArrowLeft" => (-1, 0),
        "ArrowRight" => (1, 0),
        "ArrowUp" => (0, -1),
        "ArrowDown" => (0, 1),
        _ => return,
    };
    event.prevent_default();
    let step = || {
        let (from, grid) = (target_within(&event, "[data-x]")?, target_within(&event, "[data-grid]")?);
        let coordinate = |name| from.get_attribute(name)?.parse::<u8>().ok().map(i32::from);
        let (x, y) = (coordinate("data-x")?, coordinate("data-y")?);
        let to = (1..=2).find_map(|steps| {
            let selector = format!("[data-x='{}'][data-y='{}']", x + across * steps, y + down * steps);
            grid.query_selector(&selector).ok()?
        })?;
        // The grid stays one tab stop, at the place last reached.
        grid.query_selector("[tabindex='0']").ok()??.set_attribute("tabindex", "-1").ok()?;
        to.set_attribute("tabindex", "0").ok()?;
        to.unchecked_into::<HtmlElement>().focus().ok()
    };
    step();
}
