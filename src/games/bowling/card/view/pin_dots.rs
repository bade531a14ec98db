use recreo::bowling::Leave;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct PinDotsProps {
    pub standing: Leave,
    /// Whether each standing pin shows its number.
    #[prop_or_default]
    pub has_numbers: bool,
}

/// A rack, seen from above.
#[component]
pub fn PinDots(&PinDotsProps { standing, has_numbers }: &PinDotsProps) -> Html {
    let spots = Leave::layout().map(|(pin, row, column)| (pin, column * 10, 48 - row * 16));
    html! {
        <svg class="pin-dots" viewBox="-8 -8 76 64" aria-hidden="true">
            for (pin, x, y) in spots {
                <circle
                    class={standing.has(pin).then_some("stands")}
                    cx={x.to_string()}
                    cy={y.to_string()}
                    r={if standing.has(pin) { "7.5" } else { "4" }}
                />
                if has_numbers && standing.has(pin) {
                    <text x={x.to_string()} y={(y + 3).to_string()}>{ pin }</text>
                }
            }
        </svg>
    }
}
