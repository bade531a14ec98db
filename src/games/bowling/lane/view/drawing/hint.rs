use yew::prelude::*;

use super::camera::Camera;

#[derive(Properties, PartialEq)]
pub struct HintProps {
    /// In centimetres.
    pub stand: i16,
}

/// A hand that flicks the ball towards the pins, for someone who has never thrown.
#[component]
pub fn Hint(&HintProps { stand }: &HintProps) -> Html {
    html! {
        <g class="flick-hint" transform={Camera::AT_FOUL_LINE.facing([f32::from(stand) / 100.0, 0.0, 0.1])}>
            <use href="#flick-arrow" />
            <g class="hand"><use href="#hand" /></g>
        </g>
    }
}
