//! Keeps the second tap of a double tap off a control that the first has just put under the finger, and
//! from starting anything once the first has skipped an animation.

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent};

use super::focus::target_within;

/// Where a click was, and on what. The action counts too, since Yew may reuse a button for another.
struct Tap {
    point: (f64, f64),
    control: Option<(Element, Option<String>)>,
    is_page_busy: bool,
}

impl Tap {
    fn of(click: &MouseEvent) -> Self {
        let control = target_within(click, "button, a").map(|control| {
            let action = control.get_attribute("data-action");
            (control, action)
        });
        let is_page_busy = target_within(click, "main[aria-busy]").is_some();
        Self { point: (click.client_x().into(), click.client_y().into()), control, is_page_busy }
    }

    /// Whether its control lies where `earlier` met another, or met an animation. Quick taps on two
    /// neighbouring keys don't.
    fn is_on_newcomer_since(&self, earlier: &Self) -> bool {
        let (x, y) = earlier.point;
        let is_new = self.control != earlier.control || (earlier.is_page_busy && !self.is_page_busy);
        self.control.as_ref().filter(|_| is_new).is_some_and(|(control, _)| {
            let area = control.get_bounding_client_rect();
            (area.left()..area.right()).contains(&x) && (area.top()..area.bottom()).contains(&y)
        })
    }
}

pub fn protect_new_controls() {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    let mut last_tap = None;
    EventListener::new_with_options(&gloo::utils::document(), "click", options, move |event| {
        let Some(click) = event.dyn_ref::<MouseEvent>() else { return };
        let tap = Tap::of(click);
        if click.detail() > 1 && last_tap.as_ref().is_some_and(|last| tap.is_on_newcomer_since(last)) {
            event.prevent_default();
            event.stop_propagation();
        } else {
            last_tap = Some(tap);
        }
    })
    .forget();
}
