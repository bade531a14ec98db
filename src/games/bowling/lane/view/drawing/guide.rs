//! What is drawn on the boards while a person aims.

use std::rc::Rc;

use recreo::lane::{Approach, Oil, Shot};
use yew::prelude::*;

use super::camera::Camera;
use crate::games::bowling::lane::Throw;

/// The least distance between two dots in the picture.
const SPACING: f32 = 27.0;
/// Nearer than this many metres, the ball hides them.
const BEHIND_BALL: f32 = 1.6;

#[derive(Properties, PartialEq)]
pub struct GuideProps {
    pub shot: Shot,
    pub oil: Oil,
    pub has_bumpers: bool,
}

/// Dots along the path that `shot` would take from a perfect hand, as far as the oil goes.
#[component]
pub fn Guide(&GuideProps { shot, oil, has_bumpers }: &GuideProps) -> Html {
    let camera = Camera::AT_FOUL_LINE;
    let path = Approach::of(shot.exact(), oil, has_bumpers).path;
    let places = path.iter().rev().map(|ball| [ball.position[0], ball.position[1], 0.0]);
    let places = places.filter(|place| (BEHIND_BALL..oil.length()).contains(&place[1]));
    let mut dots: Vec<_> = places.map(|place| (camera.project(place), camera.scale(place))).collect();
    dots.dedup_by(|((x, y), _), ((last_x, last_y), _)| (*x - *last_x).hypot(*y - *last_y) < SPACING);
    html! {
        <g class="guide">
            for ((x, y), scale) in dots {
                <circle cx={format!("{x:.1}")} cy={format!("{y:.1}")} r={format!("{:.1}", 3.0 + scale / 110.0)} />
            }
        </g>
    }
}

#[derive(Properties, PartialEq)]
pub struct TrackProps {
    pub throw: Rc<Throw>,
}

/// The mark that a ball has left on the boards.
#[component]
pub fn Track(TrackProps { throw }: &TrackProps) -> Html {
    const HALF_WIDTH: f32 = 0.014;
    let edge = |side: f32| {
        throw.outcome.approach.iter().map(move |point| {
            let [x, y, _] = point.metres();
            [x + side * HALF_WIDTH, y, 0.0]
        })
    };
    html!(<path class="track" d={Camera::AT_FOUL_LINE.path(edge(-1.0).chain(edge(1.0).rev()))} />)
}
