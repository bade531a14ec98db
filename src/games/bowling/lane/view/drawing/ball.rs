use yew::prelude::*;

use super::camera::{Camera, Place};
use super::pin::light;

/// The marks on the ball: each one's class, its direction from the centre, and its radius in millimetres.
const MARKS: [(&str, [f32; 3], f32); 7] = [
    ("swirl", [0.72, 0.5, -0.48], 62.0),
    ("swirl", [-0.66, 0.66, 0.36], 52.0),
    ("swirl", [-0.5, -0.34, -0.8], 56.0),
    ("swirl", [0.8, -0.52, -0.3], 40.0),
    ("hole", [-0.14, -0.8, 0.58], 14.0),
    ("hole", [0.3, -0.8, 0.52], 14.0),
    ("hole", [0.04, -0.998, 0.04], 17.0),
];

#[derive(Properties, PartialEq)]
pub struct BallProps {
    pub camera: Camera,
    pub place: Place,
    /// From −1 to 1. It tilts the axis of the spin.
    #[prop_or_default]
    pub hook: f32,
}

#[component]
pub fn Ball(&BallProps { camera, place, hook }: &BallProps) -> Html {
    // A real ball turns nine radians a metre, which at 60 frames a second would only flicker.
    let (sin, cos) = (place[1] * 1.5).sin_cos();
    let turned =
        MARKS.map(|(class, [x, y, z], radius)| (class, [x, y * cos + z * sin, z * cos - y * sin], radius));
    let tilt = hook * 60.0 * place[1].min(1.0);
    html! {
        <g class="ball" transform={camera.facing(place)} opacity={format!("{:.2}", light(place))}>
            <circle r="108" />
            for (class, [x, y, z], radius) in turned {
                // A round mark is a disc just under the surface, which narrows as it turns away.
                <ellipse
                    {class}
                    cx={format!("{:.1}", x.hypot(z) * (108.0 * 108.0 - radius * radius).sqrt())}
                    rx={format!("{:.1}", radius * (-y).max(0.0))}
                    ry={radius.to_string()}
                    transform={format!("rotate({:.1})", tilt - z.atan2(x).to_degrees())}
                />
            }
            <use href="#ball-gloss" />
        </g>
    }
}

/// The ball's reflection in the boards, and its shadow on them.
#[component]
pub fn BallShadow(&BallProps { camera, place: [x, y, _], .. }: &BallProps) -> Html {
    html!(<use class="ball" href="#ball-shadow" transform={camera.facing([x, y, 0.0])} />)
}
