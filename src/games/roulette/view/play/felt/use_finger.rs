use web_sys::Element;
use yew::prelude::*;

use crate::browser::finger;
use crate::components::hooks::use_node_event;

/// A finger that went down on the spots.
#[derive(Clone, PartialEq)]
pub struct Finger {
    pub point: (i32, i32),
    /// `None` while it is off the table.
    pub spot: Option<Element>,
}

/// Follows a finger over `spots` while `is_enabled`, and clicks the spot that it lifts from.
#[hook]
pub fn use_finger(spots: &NodeRef, is_enabled: bool) -> Option<Finger> {
    // Events may come faster than renders, so they don't read the last render's state.
    let (latest, has_lifted, redraw) =
        (use_mut_ref(|| None::<Finger>), use_mut_ref(|| false), use_force_update());
    let on_pointer = {
        let (latest, has_lifted) = (latest.clone(), has_lifted.clone());
        move |event: PointerEvent| {
            if event.pointer_type() != "touch" || !event.is_primary() {
                return;
            }
            let (point, last) = ((event.client_x(), event.client_y()), latest.take());
            let over = |last| Finger { point, spot: finger::button_at(point, "[data-bet]", last) };
            has_lifted.replace(event.type_() == "pointerup" && last.is_some());
            match (event.type_().as_str(), last) {
                ("pointerdown", _) if is_enabled => _ = latest.replace(Some(over(None))),
                ("pointermove", Some(last)) => _ = latest.replace(Some(over(last.spot))),
                ("pointerup", Some(Finger { point, spot: Some(spot) })) => finger::press(&spot, point),
                _ => {}
            }
            redraw.force_update();
        }
    };
    use_node_event(spots, "pointerdown", on_pointer.clone());
    use_node_event(spots, "pointermove", on_pointer.clone());
    use_node_event(spots, "pointerup", on_pointer.clone());
    use_node_event(spots, "pointercancel", on_pointer);
    // The browser's own click would follow a short tap, and on a spot of its choosing.
    use_node_event(spots, "touchend", move |event: Event| {
        if has_lifted.take() && event.cancelable() {
            event.prevent_default();
        }
    });
    let finger = latest.borrow().clone();
    use_node_event(spots, "contextmenu", move |event: Event| {
        if latest.borrow().is_some() {
            event.prevent_default();
        }
    });
    finger
}
