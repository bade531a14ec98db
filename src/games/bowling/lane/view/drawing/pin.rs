use std::array;

use recreo::lane::sizes::{DECK_END, PIN_HEIGHT};
use yew::prelude::*;

use super::camera::{Camera, Place, mix};

#[derive(Properties, PartialEq)]
pub struct PinProps {
    pub camera: Camera,
    /// Its base and its top.
    pub ends: [Place; 2],
}

/// A flat drawing, stretched from base to top. Round parts keep a pin solid when it points at the camera.
#[component]
pub fn Pin(&PinProps { camera, ends }: &PinProps) -> Html {
    let (belly, head) = (along(ends, 0.31), along(ends, 0.915));
    let (matrix, length) = stretch(camera, ends);
    let is_end_on = length < 0.6;
    html! {
        <g opacity={format!("{:.2}", light(belly))}>
            if is_end_on {
                <use href="#pin-head" transform={camera.facing(head)} />
                <use href="#pin-belly" transform={camera.facing(belly)} />
            }
            <use href="#lane-pin" transform={matrix} />
            if is_end_on && camera.is_nearer(head, belly) {
                <use href="#pin-head" transform={camera.facing(head)} />
            } else if is_end_on {
                <use href="#pin-base" transform={camera.facing(ends[0])} />
            }
        </g>
    }
}

/// The pin's reflection in the boards, and its shadow on them.
#[component]
pub fn PinShadow(&PinProps { camera, ends }: &PinProps) -> Html {
    let [base, top] = ends.map(|[x, y, _]| [x, y, 0.0]);
    let (x, y) = camera.project(along([base, top], 0.4));
    let scale = camera.scale(base);
    let lie = camera.turned([base[0] - top[0], base[1] - top[1], 0.0]);
    let spread = |axis: usize| (0.075 + lie[axis].abs() * 0.36) * scale;
    html! {
        <g opacity={format!("{:.2}", (1.0 - along(ends, 0.4)[2] * 1.4).max(0.0))}>
            <use href="#pin-reflection" transform={stretch(camera, ends.map(|[x, y, z]| [x, y, -z])).0} />
            <ellipse
                class="shadow"
                cx={format!("{x:.1}")}
                cy={format!("{y:.1}")}
                rx={format!("{:.1}", spread(0))}
                ry={format!("{:.1}", spread(1) * 0.3)}
            />
        </g>
    }
}

/// How well something at `place` is lit, from 0 to 1. It fades as it goes into the pit.
pub fn light([_, y, z]: Place) -> f32 {
    (1.3 + z * 4.5).min(1.0 - (y - DECK_END) * 1.4).clamp(0.0, 1.0)
}

pub fn along([base, top]: [Place; 2], share: f32) -> Place {
    array::from_fn(|axis| mix(base[axis], top[axis], share))
}

/// The transform that puts an upright drawing in millimetres between `ends`, and the share of its length left.
fn stretch(camera: Camera, ends: [Place; 2]) -> (String, f32) {
    let [(x, y), (top_x, top_y)] = ends.map(|end| camera.project(end));
    let (down_x, down_y) = ((x - top_x) / PIN_HEIGHT / 1000.0, (y - top_y) / PIN_HEIGHT / 1000.0);
    let (length, width) = (down_x.hypot(down_y).max(1e-4), camera.scale(along(ends, 0.4)) / 1000.0);
    let (across_x, across_y) = (down_y / length * width, -down_x / length * width);
    (format!("matrix({across_x:.4} {across_y:.4} {down_x:.4} {down_y:.4} {x:.1} {y:.1})"), length / width)
}
