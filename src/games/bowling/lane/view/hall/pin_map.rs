use recreo::bowling::Leave;
use yew::prelude::*;

use crate::components::hooks::use_text;
use crate::components::{LabelledFigure, Value};

#[derive(Properties, PartialEq)]
pub struct PinsProps {
    pub standing: Leave,
}

/// The pins that the next ball faces.
#[component]
pub fn PinMap(&PinsProps { standing }: &PinsProps) -> Html {
    let label = use_text().lane.standing;
    html! {
        <div class="pin-map">
            <PinDots {standing} />
            <LabelledFigure class="unseen" name="standing" {label} value={Value::Text(standing.to_string())} />
        </div>
    }
}

/// A rack, seen from above.
#[component]
pub fn PinDots(&PinsProps { standing }: &PinsProps) -> Html {
    html! {
        <svg class="pin-dots" viewBox="-8 -8 76 64" aria-hidden="true">
            for (pin, row, column) in Leave::layout() {
                <circle
                    class={standing.has(pin).then_some("stands")}
                    cx={(column * 10).to_string()}
                    cy={(48 - row * 16).to_string()}
                    r={if standing.has(pin) { "7.5" } else { "4" }}
                />
            }
        </svg>
    }
}
