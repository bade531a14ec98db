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
/// The radii between which the ball lies, inside the numbers.
const WELL: (f32, f32) = (49.0, 62.0);

/// Turns of this much never repeat, and spread evenly round a circle.
const GOLDEN_ANGLE: f32 = 137.508;

/// Degrees clockwise from the top of the rotor.
fn angle(pocket: Pocket) -> f32 {
    let mut wheel = pocket.table().wheel();
    let pitch = 360.0 / wheel.len() as f32;
    wheel.position(|other| other == pocket).unwrap_or(0) as f32 * pitch
}

/// Where the wheel is at rest, in degrees clockwise.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rest {
    rotor: f32,
    /// From the top of the rotor.
    ball: f32,
}

impl Rest {
    /// It follows from the spins, so that it needs no saving. It decides nothing.
    pub fn after(spins: &[Rc<Spin>]) -> Self {
        spins.last().map_or_else(Self::default, |spin| Self {
            rotor: spins.len() as f32 * GOLDEN_ANGLE % 360.0,
            ball: angle(spin.pocket),
        })
    }

    fn has_ball_in_lower_half(self) -> bool {
        (90.0..270.0).contains(&((self.rotor + self.ball) % 360.0))
    }
}

#[derive(Properties, PartialEq)]
pub struct WheelProps {
    pub table: Table,
    /// Before `spin`, and after it.
    pub from: Rest,
    pub to: Rest,
    /// The pockets that the chips cover, each with what it would net.
    pub covered: Vec<(Pocket, i64)>,
    pub spin: Option<Rc<Spin>>,
    pub step: Option<SpinStep>,
}

/// The ball is drawn in the paid pocket, on the rotor, and its run is an animation that ends there.
#[component]
pub fn Wheel(&WheelProps { table, from, to, ref covered, ref spin, step }: &WheelProps) -> Html {
    let (text, play) = (use_text(), use_sound());
    let result = spin.as_ref().filter(|_| step != Some(SpinStep::Turn));
    // The drawings are turned to `to` within their boxes, so every animation ends with those upright.
    let style = format!(
        "--rest:{}deg;--rotor-from:{}deg;--from:{}deg;--to:{}deg;--pockets:{}",
        to.rotor,
        from.rotor - to.rotor,
        from.ball + to.rotor,
        to.ball + to.rotor,
        table.wheel().len()
    );
    let clear_of_ball = to.has_ball_in_lower_half().then_some("above");
    let held_net = result.filter(|_| step == Some(SpinStep::Hold)).map(|spin| net_of(spin.settlement));
    html! {
        <div class="wheel-place">
            <div class="wheel-frame">
                <div class="wheel">
                    <svg viewBox="-100 -100 200 200" aria-hidden="true"><use href="#bowl" /></svg>
                    // A drawing of its own, which the browser can turn without drawing it again.
                    <div class="rotor" {style}>
                        <Pockets {table} />
                        <Marks {table} covered={covered.clone()} />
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
                        <p class={classes!("held-net", net_class(net), clear_of_ball)} aria-hidden="true">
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
    let wedge = sector(table, 0.0, RADIUS);
    html! {
        <svg viewBox="-80 -80 160 160" aria-hidden="true">
            <g class="at-rest">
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
            </g>
        </svg>
    }
}

#[derive(Properties, PartialEq)]
struct MarksProps {
    table: Table,
    covered: Vec<(Pocket, i64)>,
}

/// A frame round each covered pocket. It is filled with gold if it would net a gain, and otherwise with grey.
#[component]
fn Marks(&MarksProps { table, ref covered }: &MarksProps) -> Html {
    let (frame, well) = (sector(table, WELL.0, RADIUS), sector(table, WELL.0, WELL.1));
    html! {
        <svg class="marks" viewBox="-80 -80 160 160" aria-hidden="true">
            <g class="at-rest">
                for &(pocket, net) in covered {
                    <g data-mark={pocket.to_string()} transform={format!("rotate({})", angle(pocket))}>
                        <path class={if net > 0 { "ahead" } else { "not-ahead" }} d={&well} />
                        <path d={&frame} />
                    </g>
                }
            </g>
        </svg>
    }
}

/// The part of the top pocket between two radii.
fn sector(table: Table, inner: f32, outer: f32) -> AttrValue {
    let (sine, cosine) = (PI / table.wheel().len() as f32).sin_cos();
    let [(near_x, near_y), (x, y)] = [inner, outer].map(|radius| (radius * sine, radius * cosine));
    format!("M-{x} -{y}A{outer} {outer} 0 0 1 {x} -{y}L{near_x} -{near_y}A{inner} {inner} 0 0 0 -{near_x} -{near_y}z").into()
}
