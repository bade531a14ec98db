use recreo::bowling::Leave;
use yew::prelude::*;

use crate::components::hooks::use_text;
use crate::components::{LabelledFigure, Value};

#[derive(Properties, PartialEq)]
pub struct PinMapProps {
    pub standing: Leave,
}

/// The pins that the next ball faces, seen from above.
#[component]
pub fn PinMap(&PinMapProps { standing }: &PinMapProps) -> Html {
    let text = use_text();
    html! {
        <div class="pin-map">
            <svg viewBox="-6 -6 72 60" aria-hidden="true">
                for (pin, row, column) in Leave::layout() {
                    <circle
                        class={standing.has(pin).then_some("stands")}
                        cx={(column * 10).to_string()}
                        cy={(48 - row * 16).to_string()}
                        r="5"
                    />
                }
            </svg>
            <LabelledFigure
                class="unseen"
                name="standing"
                label={text.lane.standing}
                value={Value::Text(standing.to_string())}
            />
        </div>
    }
}
