use recreo::lane::Shot;
use web_sys::Element;
use yew::prelude::*;

use crate::components::hooks::use_node_event;
use crate::games::bowling::lane::{Gesture, Touch};

#[derive(Properties, PartialEq)]
pub struct FlickAreaProps {
    /// In centimetres.
    pub stand: i16,
    pub on_stand: Callback<i16>,
    /// Without it, the area takes no gestures.
    pub on_throw: Option<Callback<Shot>>,
}

/// Lies over the ball, and turns a drag into a stand and a flick into a throw. A stroke that starts elsewhere scrolls.
#[component]
pub fn FlickArea(FlickAreaProps { stand, on_stand, on_throw }: &FlickAreaProps) -> Html {
    // The gesture is kept with its pointer's id, since a palm or a second finger may touch too.
    let gesture = use_mut_ref(|| None::<(i32, Gesture)>);
    let node = use_node_ref();
    // Whatever `touch-action` says, Chrome takes a flick for a fling, and spends the next tap on stopping it.
    use_node_event(&node, "touchmove", |event: Event| event.prevent_default());
    let style = format!("--stand:{stand}");
    let Some(on_throw) = on_throw.clone() else {
        gesture.take();
        return html!(<div ref={node} class="flick-area" {style} />);
    };
    let onpointerdown = {
        let (gesture, stand) = (gesture.clone(), *stand);
        move |event: PointerEvent| {
            if event.button() == 0 {
                _ = event.target_unchecked_into::<Element>().set_pointer_capture(event.pointer_id());
                gesture.replace(Some((event.pointer_id(), Gesture::begin(touch(&event), stand))));
            }
        }
    };
    let onpointermove = {
        let (gesture, on_stand) = (gesture.clone(), on_stand.clone());
        move |event: PointerEvent| {
            if let Some((_, gesture)) =
                gesture.borrow_mut().as_mut().filter(|(id, _)| *id == event.pointer_id())
            {
                gesture.move_to(touch(&event));
                on_stand.emit(gesture.stand());
            }
        }
    };
    let end = move |event: &PointerEvent| gesture.borrow_mut().take_if(|(id, _)| *id == event.pointer_id());
    let onpointercancel = {
        let end = end.clone();
        move |event| drop(end(&event))
    };
    let onpointerup = move |event| {
        end(&event).and_then(|(_, it)| it.shot()).into_iter().for_each(|shot| on_throw.emit(shot))
    };
    html!(<div ref={node} class="flick-area ready" {style} {onpointerdown} {onpointermove} {onpointerup} {onpointercancel} />)
}

/// The area's parent is the picture.
fn touch(event: &PointerEvent) -> Touch {
    let picture = event.target_unchecked_into::<Element>().parent_element();
    let height = picture.map_or(0, |picture| picture.client_height()).max(1) as f32;
    Touch {
        x: event.client_x() as f32 / height,
        y: -event.client_y() as f32 / height,
        seconds: event.time_stamp() / 1000.0,
    }
}
