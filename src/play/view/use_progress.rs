use gloo::render::request_animation_frame;
use yew::prelude::*;

use crate::browser::animation;

/// While there is a `step`, redraws at each frame, and gives how far the CSS animation of `node` has got, from
/// 0 to 1. A drawing that CSS can't animate thus still takes its duration from the stylesheet.
#[hook]
pub fn use_progress<Step>(node: &NodeRef, step: Option<Step>) -> f32
where
    Step: Copy + PartialEq + 'static,
{
    let measured = use_state(|| (None, 0.0));
    let (node, setter) = (node.clone(), measured.setter());
    use_effect(move || {
        let measure =
            move |_| setter.set((step, node.cast().and_then(|it| animation::progress(&it)).unwrap_or(1.0)));
        let frame = step.map(|_| request_animation_frame(measure));
        move || drop(frame)
    });
    if measured.0 == step { measured.1 } else { 0.0 }
}
