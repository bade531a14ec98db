use std::f32::consts::PI;

use recreo::lane::Rival;
use yew::prelude::*;

use super::camera::{Camera, Place};
use super::pin::light;
use crate::games::bowling::lane::view::ball_style;

/// In millimetres, as all sizes here are.
const RADIUS: f32 = 108.0;

/// A round mark on the ball: its class, its direction from the centre, and its radius.
type Mark = (&'static str, [f32; 3], f32);

const HOLES: [Mark; 3] = [
    ("hole", [-0.14, -0.8, 0.58], 14.0),
    ("hole", [0.3, -0.8, 0.52], 14.0),
    ("hole", [0.04, -0.998, 0.04], 17.0),
];

/// A ball's pattern is so many marks of these sizes, spread evenly over it.
fn marks(owner: Option<Rival>) -> impl Iterator<Item = Mark> {
    let (class, count, radii): (_, u8, &[f32]) = match owner {
        None => ("swirl", 4, &[62.0, 52.0, 56.0, 40.0]),
        Some(Rival::Chick) => ("spot", 18, &[9.0, 15.0, 12.0]),
        Some(Rival::Frog) => ("spot", 10, &[36.0, 22.0, 29.0]),
        Some(Rival::Elephant) => ("ring", 6, &[48.0]),
        Some(Rival::Fox) => ("spot", 4, &[66.0, 58.0]),
        Some(Rival::Owl) => ("spot", 24, &[4.0, 8.0, 5.0, 4.0, 6.0, 17.0, 3.0]),
    };
    let golden_angle = PI * (3.0 - 5.0_f32.sqrt());
    let pattern = (0..count).zip(radii.iter().cycle()).map(move |(index, &radius)| {
        let x = 1.0 - (2.0 * f32::from(index) + 1.0) / f32::from(count);
        let ((sin, cos), around) = ((golden_angle * f32::from(index)).sin_cos(), (1.0 - x * x).sqrt());
        (class, [x, around * cos, around * sin], radius)
    });
    pattern.chain(HOLES)
}

#[derive(Properties, PartialEq)]
pub struct BallProps {
    pub camera: Camera,
    pub place: Place,
    /// Whose pattern it has.
    #[prop_or_default]
    pub owner: Option<Rival>,
    /// From −1 to 1. It tilts the axis of the spin.
    #[prop_or_default]
    pub hook: f32,
}

#[component]
pub fn Ball(&BallProps { camera, place, owner, hook }: &BallProps) -> Html {
    // A real ball turns nine radians a metre, which at 60 frames a second would only flicker.
    let (sin, cos) = (place[1] * 1.5).sin_cos();
    let turn = |[x, y, z]: Place| camera.turned([x, y * cos + z * sin, z * cos - y * sin]);
    let turned = marks(owner).map(|(class, towards, radius)| (class, turn(towards), radius));
    html! {
        <g class="ball" transform={camera.facing(place)} opacity={format!("{:.2}", light(place))}>
            { surface(turned, hook * 60.0 * place[1].min(1.0)) }
        </g>
    }
}

/// The ball's reflection in the boards, and its shadow on them.
#[component]
pub fn BallShadow(&BallProps { camera, place: [x, y, _], .. }: &BallProps) -> Html {
    html!(<use class="ball" href="#ball-shadow" transform={camera.facing([x, y, 0.0])} />)
}

#[derive(Properties, PartialEq)]
pub struct BallIconProps {
    pub rival: Rival,
}

#[component]
pub fn BallIcon(&BallIconProps { rival }: &BallIconProps) -> Html {
    html! {
        <svg class="ball" viewBox="-110 -110 220 220" style={ball_style(Some(rival), 0)} aria-hidden="true">
            { surface(marks(Some(rival)), 0.0) }
        </svg>
    }
}

/// `tilt` is in degrees.
fn surface(marks: impl Iterator<Item = Mark>, tilt: f32) -> Html {
    html! {
        <>
            <circle r="108" />
            for (class, [x, y, z], radius) in marks {
                // A round mark is a disc just under the surface, which narrows as it turns away.
                <ellipse
                    {class}
                    cx={format!("{:.1}", x.hypot(z) * (RADIUS * RADIUS - radius * radius).sqrt())}
                    rx={format!("{:.1}", radius * (-y).max(0.0))}
                    ry={radius.to_string()}
                    transform={format!("rotate({:.1})", tilt - z.atan2(x).to_degrees())}
                />
            }
            <use href="#ball-gloss" />
        </>
    }
}
