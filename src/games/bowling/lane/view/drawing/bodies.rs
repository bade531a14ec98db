//! The ball, the pins and the machine's moving parts, each with its place, so that they can be drawn far to near.

use recreo::lane::Rival;
use recreo::lane::sizes::{DECK_END, HALF_WIDTH};
use yew::prelude::*;

use super::arrangement::Arrangement;
use super::ball::{Ball, BallShadow};
use super::camera::Place;
use super::pin::{Pin, PinShadow, along};

/// `owner` and `hook` are the ball's.
pub fn far_to_near(lane: &Arrangement, owner: Option<Rival>, hook: f32) -> Vec<(Place, Html)> {
    let camera = lane.camera;
    let part = |name: &'static str, place: Place| {
        (place, html!(<use href={name} transform={camera.facing(place)} />))
    };
    let mut bodies: Vec<_> =
        lane.pins.iter().map(|&ends| (along(ends, 0.4), html!(<Pin {camera} {ends} />))).collect();
    bodies.extend(lane.ball.map(|place| (place, html!(<Ball {camera} {place} {owner} {hook} />))));
    bodies.extend(lane.setter.map(|place| part("#pinsetter", place)));
    bodies.extend(lane.sweep.map(|place| part("#sweep", place)));
    bodies.sort_by(|(one, _), (other, _)| camera.depth(*other).total_cmp(&camera.depth(*one)));
    bodies
}

/// The reflections and shadows of those that are over the boards.
pub fn shadows(&Arrangement { camera, ball, ref pins, .. }: &Arrangement) -> Html {
    let is_over_boards = |[x, y, z]: Place| x.abs() < HALF_WIDTH && y < DECK_END && z > 0.0;
    html! {
        <>
            <g>
                for &ends in pins.iter().filter(|&&ends| is_over_boards(along(ends, 0.4))) {
                    <PinShadow {camera} {ends} />
                }
            </g>
            if let Some(place) = ball.filter(|&place| is_over_boards(place)) {
                <BallShadow {camera} {place} />
            }
        </>
    }
}
