//! The slow replay, from beside the pins.

use std::rc::Rc;

use recreo::lane::sizes::{DECK_END, HALF_WIDTH, HEAD_PIN, WALL, full_rack, spots};
use yew::prelude::*;

use super::alley::floor;
use super::arrangement::Arrangement;
use super::camera::{Camera, mix};
use super::use_sounds::use_sounds;
use super::{Cast, bodies, timeline};
use crate::components::hooks::use_text;
use crate::games::bowling::lane::Throw;
use crate::play::view::use_progress;

/// Where the part of the lane that is drawn begins.
const START: f32 = HEAD_PIN - 3.0;

#[derive(Properties, PartialEq)]
pub struct SideViewProps {
    pub throw: Rc<Throw>,
    pub cast: Cast,
}

#[component]
pub fn SideView(SideViewProps { throw, cast }: &SideViewProps) -> Html {
    let (text, node, is_over) = (use_text(), use_node_ref(), use_state_eq(|| false));
    let progress = use_progress(&node, (!*is_over).then_some(()));
    let progress = if *is_over { 1.0 } else { progress };
    let frame = timeline::replay_frame_at(&throw.outcome, progress);
    use_sounds((!*is_over).then_some((&throw.outcome, frame)));

    let camera = Camera::beside_pins(mix(52.0, 72.0, progress).to_radians());
    let lane = Arrangement { camera, ..Arrangement::rolling(throw.ball.standing, &throw.outcome, frame) };
    let wall = |y: f32, low: f32, high: f32| {
        camera.outline([[
            [-WALL, y, low],
            [-WALL, y, high],
            [-WALL, DECK_END + 3.0, high],
            [-WALL, DECK_END + 3.0, low],
        ]])
    };
    let seams = (1..13_u8).map(|strip| mix(-HALF_WIDTH, HALF_WIDTH, f32::from(strip) / 13.0));
    html! {
        <svg
            ref={node}
            class="scene replaying"
            viewBox="-420 -400 1050 720"
            role="img"
            aria-label={text.lane.replay_scene}
            onanimationend={move |_| is_over.set(true)}
        >
            <path class="side-wall" d={wall(START, -0.3, 2.0)} />
            <ellipse class="deck-glow" rx="1100" ry="700" transform={camera.facing([-WALL, HEAD_PIN + 0.5, 0.1])} />
            <path class="lights pink" d={wall(START, 0.62, 0.635)} />
            <path class="lights" d={wall(START, 0.56, 0.57)} />
            <path class="gutter bottom" d={camera.outline([floor(-WALL..0.0, START..DECK_END)])} />
            <path class="side-boards" d={camera.outline([floor(-HALF_WIDTH..HALF_WIDTH, START..DECK_END)])} />
            <path class="seams" d={camera.outline(seams.map(|x| [[x, START, 0.0], [x, DECK_END, 0.0]]))} />
            <path
                class="spots"
                d={camera.outline(spots(full_rack()).map(|(_, x, y)| floor(x - 0.02..x + 0.02, y - 0.02..y + 0.02)))}
            />
            { bodies::shadows(&lane) }
            // These cut the reflections off at the boards' edge.
            <path class="pit" d={camera.outline([floor(-HALF_WIDTH..2.0, DECK_END..DECK_END + 1.5)])} />
            <path class="capping" d={camera.outline([floor(WALL..2.4, START + 1.5..DECK_END + 1.5)])} />
            <path class="gutter" d={camera.outline([floor(HALF_WIDTH..WALL, START..DECK_END)])} />
            <path class="lights" d={camera.outline([floor(WALL..WALL + 0.02, START..DECK_END)])} />
            <g>{ for bodies::far_to_near(&lane, cast.ball, 0.0).into_iter().map(|(_, drawing)| drawing) }</g>
        </svg>
    }
}
