use recreo::bowling::Leave;
use yew::prelude::*;

use crate::components::hooks::use_text;
use crate::components::{LabelledFigure, Value};
use crate::games::bowling::card::view::PinDots;

#[derive(Properties, PartialEq)]
pub struct PinMapProps {
    pub standing: Leave,
}

/// The pins that the next ball faces.
#[component]
pub fn PinMap(&PinMapProps { standing }: &PinMapProps) -> Html {
    let label = use_text().lane.standing;
    html! {
        <div class="pin-map">
            <PinDots {standing} />
            <LabelledFigure class="unseen" name="standing" {label} value={Value::Text(standing.to_string())} />
        </div>
    }
}
