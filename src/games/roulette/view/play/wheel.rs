use std::f32::consts::PI;
use std::rc::Rc;

use recreo::roulette::casino::{Pocket, Table};
use yew::prelude::*;

use crate::components::LabelledFigure;
use crate::components::hooks::use_text;
use crate::games::roulette::model::{BOUNCE, Spin, SpinStep, net_of};
use crate::games::roulette::view::wording::{colour, net_class, pocket_value, signed_money};
use crate::play::view::use_sound;

/// The rotor's radius, in the units of its drawing.
const RADIUS: f32 = 78.0;

/// Degrees clockwise from the top of the rotor.
fn angle(pocket: Pocket) -> f32 {
    let mut wheel = pocket.table().wheel();
    let pitch = 360.0 / wheel.len() as f32;
    wheel.position(|other| other == pocket).unwrap_or(0) as f32 * pitch
}

#[derive(Properties, PartialEq)]
pub struct WheelProps {
    pub table: Table,
    /// The pocket at the top before `spin`.
    pub from: Option<Pocket>,
    pub spin: Option<Rc<Spin>>,
    pub step: Option<SpinStep>,
}

/// The wheel comes to rest with the paid pocket at the top. The ball is drawn in that pocket, on the
/// rotor, and its run is an animation that ends there.
#[component]
pub fn Wheel(&WheelProps { table, from, ref spin, step }: &WheelProps) -> Html {
    let (text, play) = (use_text(), use_sound());
    let [from, to] = [from, spin.as_ref().map(|spin| spin.pocket)].map(|pocket| pocket.map_or(0.0, angle));
    let result = spin.as_ref().filter(|_| step != Some(SpinStep::Turn));
    let style = format!("--from:{from}deg;--to:{to}deg;--pockets:{}", table.wheel().len());
    let held_net = result.filter(|_| step == Some(SpinStep::Hold)).map(|spin| net_of(spin.settlement));
    html! {
        <div class="wheel-place">
            <div class="wheel-frame">
                <div class="wheel">
                    <svg viewBox="-100 -100 200 200" aria-hidden="true"><use href="#bowl" /></svg>
                    // A drawing of its own, which the browser can turn without drawing it again.
                    <div class="rotor" {style}>
                        <Pockets {table} />
                        if spin.is_some() {
                            <div class="orbit">
                                <div class="ball" onanimationend={move |_| play.emit(BOUNCE)} />
                            </div>
                        }
                    </div>
                    if let Some(spin) = result {
                        <p class={classes!("pocket", colour(spin.pocket))}>
                            <LabelledFigure
                                name="pocket"
                                label={text.roulette.number}
                                hides_label=true
                                value={pocket_value(spin.pocket)}
                            />
                        </p>
                    }
                    if let Some(net) = held_net {
                        <p class={classes!("held-net", net_class(net))} aria-hidden="true">
                            { signed_money(&text, net) }
                        </p>
                    }
                </div>
            </div>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct PocketsProps {
    table: Table,
}

#[component]
fn Pockets(&PocketsProps { table }: &PocketsProps) -> Html {
    let (sine, cosine) = (PI / table.wheel().len() as f32).sin_cos();
    let (x, y) = (RADIUS * sine, RADIUS * cosine);
    let wedge = AttrValue::from(format!("M0 0L-{x} -{y}A{RADIUS} {RADIUS} 0 0 1 {x} -{y}z"));
    html! {
        <svg viewBox="-80 -80 160 160" aria-hidden="true">
            for pocket in table.wheel() {
                <g
                    class={colour(pocket)}
                    data-pocket={pocket.to_string()}
                    transform={format!("rotate({})", angle(pocket))}
                >
                    <path d={&wedge} />
                    <text y="-66">{ pocket.to_string() }</text>
                </g>
            }
            <use href="#turret" />
        </svg>
    }
}
