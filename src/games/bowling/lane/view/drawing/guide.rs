use recreo::lane::{Approach, Shot};
use yew::prelude::*;

use super::camera::Camera;

/// The least distance between two dots in the picture.
const SPACING: f32 = 30.0;
/// Nearer than this many metres, the ball hides them.
const BEHIND_BALL: f32 = 1.6;

#[derive(Properties, PartialEq)]
pub struct GuideProps {
    pub shot: Shot,
    pub has_bumpers: bool,
}

/// Dots along the path that `shot` would take from a perfect hand.
#[component]
pub fn Guide(&GuideProps { shot, has_bumpers }: &GuideProps) -> Html {
    let camera = Camera::AT_FOUL_LINE;
    let path = Approach::of(shot.exact(), has_bumpers).path;
    let places = path.iter().rev().map(|ball| [ball.position[0], ball.position[1], 0.0]);
    let places = places.filter(|place| place[1] > BEHIND_BALL);
    let mut dots: Vec<_> = places.map(|place| (camera.project(place), camera.scale(place[1]))).collect();
    dots.dedup_by(|((x, y), _), ((last_x, last_y), _)| (*x - *last_x).hypot(*y - *last_y) < SPACING);
    html! {
        <g class="guide">
            for ((x, y), scale) in dots {
                <circle cx={format!("{x:.1}")} cy={format!("{y:.1}")} r={format!("{:.1}", 4.0 + scale / 110.0)} />
            }
        </g>
    }
}
