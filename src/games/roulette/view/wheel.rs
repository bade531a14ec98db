use recreo::roulette::Number;
use yew::prelude::*;

use super::geometry::{angle, colour};
use crate::components::hooks::use_text;
use crate::components::{LabelledFigure, Value};

#[derive(Properties, PartialEq)]
pub struct WheelProps {
    /// The pocket that a spin starts from.
    pub from: Option<Number>,
    /// The pocket that it ends on.
    pub to: Option<Number>,
    pub is_turning: bool,
}

/// The wheel comes to rest with the paid pocket at the top, and so does the ball.
#[component]
pub fn Wheel(&WheelProps { from, to, is_turning }: &WheelProps) -> Html {
    let text = use_text();
    let angles = format!("--from:-{}deg;--to:-{}deg", from.map_or(0, angle), to.map_or(0, angle));
    html! {
        <div class={classes!("wheel", is_turning.then_some("turning"))}>
            <div>
                <svg viewBox="-100 -100 200 200" aria-hidden="true"><use href="#bowl" /></svg>
            </div>
            // The rotor is a drawing of its own, so that the browser can turn it without drawing it again.
            <div class="rotor" style={angles}>
                <svg viewBox="-85 -85 170 170" aria-hidden="true">
                    for number in Number::all() {
                        <Pocket {number} />
                    }
                    <use href="#turret" />
                </svg>
            </div>
            if to.is_some() {
                <div class="orbit"><div class="ball" /></div>
            }
            if let Some(number) = to.filter(|_| !is_turning) {
                <p class={classes!("pocket", colour(number))}>
                    <LabelledFigure
                        name="pocket"
                        label={text.roulette.number}
                        hides_label=true
                        value={Value::whole(number.get())}
                    />
                </p>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct PocketProps {
    number: Number,
}

#[component]
fn Pocket(&PocketProps { number }: &PocketProps) -> Html {
    let transform = format!("rotate({})", angle(number));
    html! {
        <g class={colour(number)} data-pocket={number.get().to_string()} {transform}>
            <use href="#pocket" />
            <text y="-66">{ number.get() }</text>
        </g>
    }
}
