//! A finger that slides over small buttons, and presses the one that it lifts from.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, MouseEvent, MouseEventInit};

use super::focus;

/// A finger rolls a little as it lifts, so it stays on a button until it is this many pixels outside.
const SLACK: f64 = 2.5;

/// The element at `point` that matches `selector`, or `last` if the point has hardly left that.
pub fn button_at((x, y): (i32, i32), selector: &str, last: Option<Element>) -> Option<Element> {
    let is_still_on = |button: &Element| {
        let area = button.get_bounding_client_rect();
        (area.left() - SLACK..area.right() + SLACK).contains(&x.into())
            && (area.top() - SLACK..area.bottom() + SLACK).contains(&y.into())
    };
    // Rounding may leave a hairline between two buttons.
    let under = |shift: f32| {
        document().element_from_point(x as f32 + shift, y as f32 + shift)?.closest(selector).ok()?
    };
    last.filter(is_still_on).or_else(|| under(0.0)).or_else(|| under(0.5))
}

/// Clicks `button` as a tap at `point` would: it counts towards a double tap, and puts the keyboard away.
pub fn press(button: &Element, (x, y): (i32, i32)) {
    if let Some(focused) = focus::current() {
        _ = focused.unchecked_ref::<HtmlElement>().blur();
    }
    let init = MouseEventInit::new();
    init.set_bubbles(true);
    init.set_cancelable(true);
    init.set_detail(1);
    init.set_client_x(x);
    init.set_client_y(y);
    if let Ok(click) = MouseEvent::new_with_mouse_event_init_dict("click", &init) {
        _ = button.dispatch_event(&click);
    }
}
