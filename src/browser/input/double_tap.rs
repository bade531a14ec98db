//! The second tap of a double tap must not act on a control that the first has just put under the finger, nor start
//! anything once the first has skipped an animation. Some controls also ignore a second tap on themselves.

use std::cell::Cell;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent, PointerEvent};

use super::focus::target_within;

/// Two touches this close in time and place are a double tap.
const DOUBLE_TAP_MS: f64 = 350.0;
const DOUBLE_TAP_PIXELS: f64 = 30.0;

thread_local! {
    /// Whether the last pointer to go down was a finger. Safari's click doesn't say.
    static IS_TOUCH: Cell<bool> = const { Cell::new(false) };
    static IS_REPEAT: Cell<bool> = const { Cell::new(false) };
}

/// Whether the click that is being handled is a second tap on the same control.
pub fn is_repeat() -> bool {
    IS_REPEAT.get()
}

struct Tap {
    point: (f64, f64),
    time: f64,
    /// The browser's count of clicks in a row: 0 for a key, and always 1 on iOS.
    count: i32,
    is_touch: bool,
    /// With its `data-action`, since Yew may reuse a button for another.
    control: Option<(Element, Option<String>)>,
    is_page_busy: bool,
}

impl Tap {
    fn of(click: &MouseEvent) -> Self {
        let control = target_within(click, "button, a").map(|control| {
            let action = control.get_attribute("data-action");
            (control, action)
        });
        Self {
            point: (click.client_x().into(), click.client_y().into()),
            time: click.time_stamp(),
            count: click.detail(),
            is_touch: IS_TOUCH.get() && click.detail() > 0,
            control,
            is_page_busy: target_within(click, "main[aria-busy]").is_some(),
        }
    }

    fn is_second_after(&self, first: &Self) -> bool {
        let distance = (self.point.0 - first.point.0).hypot(self.point.1 - first.point.1);
        let is_close = self.time - first.time < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PIXELS;
        self.count > 1 || self.is_touch && first.is_touch && is_close
    }

    /// Whether its control lies where `first` met another control, or an animation. Quick taps on two
    /// neighbouring keys don't.
    fn is_on_new_control(&self, first: &Self) -> bool {
        let (x, y) = first.point;
        let is_new = self.control != first.control || (first.is_page_busy && !self.is_page_busy);
        self.control.as_ref().filter(|_| is_new).is_some_and(|(control, _)| {
            let area = control.get_bounding_client_rect();
            (area.left()..area.right()).contains(&x) && (area.top()..area.bottom()).contains(&y)
        })
    }
}

pub fn watch_for_double_taps() {
    let note_pointer = |event: &Event| {
        IS_TOUCH.set(event.dyn_ref::<PointerEvent>().is_some_and(|down| down.pointer_type() == "touch"));
    };
    let options = EventListenerOptions::run_in_capture_phase();
    EventListener::new_with_options(&document(), "pointerdown", options, note_pointer).forget();

    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    let mut last_tap = None::<Tap>;
    EventListener::new_with_options(&document(), "click", options, move |event| {
        let Some(tap) = event.dyn_ref().map(Tap::of) else { return };
        match last_tap.as_mut().filter(|first| tap.is_second_after(first)) {
            Some(first) if tap.is_on_new_control(first) => {
                event.prevent_default();
                event.stop_propagation();
                // A third tap is then refused too.
                first.time = tap.time;
            }
            first => {
                IS_REPEAT.set(first.is_some_and(|first| first.control == tap.control));
                last_tap = Some(tap);
            }
        }
    })
    .forget();
}
