//! Moving the keyboard's focus.

use std::cell::Cell;
use std::iter::successors;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::document;
use wasm_bindgen::prelude::*;
use web_sys::{
    Element, Event, FocusOptions, HtmlElement, KeyboardEvent, MutationObserver, MutationObserverInit,
};

pub fn current() -> Option<Element> {
    document().active_element().filter(|element| element.tag_name() != "BODY")
}

/// Whether the focus got where it is by a key or a screen reader, and not by a pointer.
pub fn is_by_keyboard() -> bool {
    current().is_some_and(|element| element.matches(":focus-visible") == Ok(true))
}

/// Focuses `element` without scrolling.
pub fn give_to(element: &Element) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = element.unchecked_ref::<HtmlElement>().focus_with_options(&options);
}

/// Focuses the element of the first selector that matches one.
pub fn move_to(selectors: &[&str]) {
    if let Some(element) = selectors.iter().find_map(|selector| document().query_selector(selector).ok()?) {
        give_to(&element);
    }
}

/// The nearest ancestor of the event's target, or the target itself, that matches `selector`.
pub fn target_within(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// The way that an arrow key points, across and down. The key then doesn't scroll the page.
fn take_arrow(event: &KeyboardEvent) -> Option<(i32, i32)> {
    let way = match event.key().as_str() {
        "ArrowLeft" => (-1, 0),
        "ArrowRight" => (1, 0),
        "ArrowUp" => (0, -1),
        "ArrowDown" => (0, 1),
        _ => return None,
    };
    event.prevent_default();
    Some(way)
}

/// A grid stays one tab stop, at the place last reached.
fn move_tab_stop(grid: &Element, to: &Element) -> Option<()> {
    grid.query_selector("[tabindex='0']").ok()??.set_attribute("tabindex", "-1").ok()?;
    to.set_attribute("tabindex", "0").ok()?;
    to.unchecked_ref::<HtmlElement>().focus().ok()
}

/// Arrow keys within a `data-grid`, whose buttons have `data-x` and `data-y`. Gaps are stepped over.
pub fn step_in_grid(event: KeyboardEvent) {
    let step = || {
        let (across, down) = take_arrow(&event)?;
        let (from, grid) = (target_within(&event, "[data-x]")?, target_within(&event, "[data-grid]")?);
        let coordinate = |name| from.get_attribute(name)?.parse::<u8>().ok().map(i32::from);
        let (x, y) = (coordinate("data-x")?, coordinate("data-y")?);
        let to = (1..=2).find_map(|steps| {
            let selector = format!("[data-x='{}'][data-y='{}']", x + across * steps, y + down * steps);
            grid.query_selector(&selector).ok()?
        })?;
        move_tab_stop(&grid, &to)
    };
    step();
}

/// Arrow keys among sibling buttons of any size, by where they are on the screen: to the next one that way,
/// and of those side by side, to the best aligned.
pub fn step_to_neighbour(event: KeyboardEvent) {
    const TOUCHING: f64 = 1.0;
    let step = || {
        let ((across, down), from) = (take_arrow(&event)?, target_within(&event, "button")?);
        // Where a button begins and ends along the arrow, and then from side to side.
        let extent = |button: &Element| {
            let area = button.get_bounding_client_rect();
            let (xs, ys) = ((area.left(), area.right()), (area.top(), area.bottom()));
            let (along, sideways) = if across == 0 { (ys, xs) } else { (xs, ys) };
            (if across + down > 0 { along } else { (-along.1, -along.0) }, sideways)
        };
        let (grid, ((_, end), (low, high))) = (from.parent_element()?, extent(&from));
        let ahead =
            successors(grid.first_element_child(), Element::next_element_sibling).filter_map(|button| {
                let ((start, _), (its_low, its_high)) = extent(&button);
                let is_ahead = start > end - TOUCHING && its_high.min(high) - its_low.max(low) > TOUCHING;
                let (gap, offset) = (start - end, (its_low + its_high - low - high).abs());
                is_ahead.then_some((gap.round() as i32, offset as i32, button))
            });
        move_tab_stop(&grid, &ahead.min_by_key(|&(gap, offset, _)| (gap, offset))?.2)
    };
    step();
}

/// Moves the focus on when the element that has it is removed, for as long as this is kept.
pub struct FocusKeeper {
    observer: MutationObserver,
    _on_mutation: Closure<dyn Fn()>,
    _on_focus: EventListener,
}

impl FocusKeeper {
    /// Watches the elements within `root`. `fallbacks` are as for [`move_to`].
    pub fn watch(root: &Element, fallbacks: &'static [&'static str]) -> Option<Self> {
        let last_focused = Rc::new(Cell::new(None::<Element>));
        let on_focus = EventListener::new(root, "focusin", {
            let last_focused = last_focused.clone();
            move |_| last_focused.set(current())
        });
        let on_mutation = Closure::<dyn Fn()>::new(move || match last_focused.take() {
            Some(element) if element.is_connected() => last_focused.set(Some(element)),
            Some(_) if current().is_none() => move_to(fallbacks),
            _ => {}
        });
        let observer = MutationObserver::new(on_mutation.as_ref().unchecked_ref()).ok()?;
        let options = MutationObserverInit::new();
        options.set_child_list(true);
        options.set_subtree(true);
        observer.observe_with_options(root, &options).ok()?;
        Some(Self { observer, _on_mutation: on_mutation, _on_focus: on_focus })
    }
}

impl Drop for FocusKeeper {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}
