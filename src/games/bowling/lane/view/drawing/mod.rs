//! The lane in perspective, with its ball and its pins.

mod alley;
mod arrangement;
mod ball;
mod camera;
mod guide;
mod hint;
mod pin;
mod timeline;
mod use_sounds;

use std::rc::Rc;

use alley::{Boards, Gutters, Machines, Pit};
use arrangement::Arrangement;
use ball::{Ball, BallShadow};
use camera::Place;
pub use guide::Guide;
pub use hint::Hint;
use pin::{Pin, PinShadow, along};
use recreo::bowling::Leave;
use recreo::lane::sizes::{DECK_END, HALF_WIDTH};
use use_sounds::use_sounds;
use yew::prelude::*;

use crate::components::hooks::use_text;
use crate::games::bowling::lane::{Throw, ThrowStep};
use crate::play::view::use_progress;

#[derive(Properties, PartialEq)]
pub struct LaneDrawingProps {
    /// The pins for the next ball, and where that ball waits, if there is one.
    pub standing: Leave,
    pub stand: Option<i16>,
    pub has_bumpers: bool,
    /// The throw that is being shown.
    pub playing: Option<(Rc<Throw>, ThrowStep)>,
    /// What is drawn on the boards.
    pub guide: Html,
    /// What is drawn over everything.
    pub children: Html,
}

/// No other component is redrawn at each frame of a throw.
#[component]
pub fn LaneDrawing(props: &LaneDrawingProps) -> Html {
    let (text, node) = (use_text(), use_node_ref());
    let playing = props.playing.as_ref().map(|(throw, step)| (throw, *step));
    let progress = use_progress(&node, playing.map(|(throw, step)| (throw.ball, step)));
    let rolling = playing.filter(|&(_, step)| step == ThrowStep::Rolling);
    let rolling = rolling.map(|(throw, _)| (throw, timeline::frame_at(&throw.outcome, progress)));
    use_sounds(rolling.map(|(throw, frame)| (&throw.outcome, frame)));

    let Arrangement { camera, ball, pins, sweep } = match (rolling, playing) {
        (Some((throw, frame)), _) => Arrangement::rolling(throw.ball.standing, &throw.outcome, frame),
        (_, Some((throw, _))) => {
            Arrangement::clearing(throw.ball.standing, &throw.outcome, props.standing, progress)
        }
        _ => Arrangement::aiming(props.standing, props.stand),
    };
    let hook = rolling.map_or(0.0, |(throw, _)| throw.shot.exact().hook);
    let pin_drawings = pins.iter().map(|&ends| (along(ends, 0.4), html!(<Pin {camera} {ends} />)));
    let mut bodies: Vec<_> = pin_drawings.collect();
    bodies.extend(ball.map(|place| (place, html!(<Ball {camera} {place} {hook} />))));
    bodies.extend(sweep.map(|place| (place, html!(<use href="#sweep" transform={camera.facing(place)} />))));
    bodies.sort_by(|(one, _), (other, _)| other[1].total_cmp(&one[1]));
    let on_deck = bodies.split_off(bodies.partition_point(|(place, _)| place[1] > DECK_END));
    let is_over_boards = |[x, y, z]: Place| x.abs() < HALF_WIDTH && y < DECK_END && z > 0.0;

    let class = playing.map(|(_, step)| if step == ThrowStep::Rolling { "rolling" } else { "clearing" });
    let style = rolling.map(|(throw, _)| format!("--seconds:{:.2}", timeline::seconds(&throw.outcome)));
    html! {
        <svg
            ref={node}
            class={classes!("scene", class)}
            {style}
            viewBox="-500 -500 1000 1000"
            role="img"
            aria-label={text.lane.scene}
        >
            <Pit {camera} />
            <g>{ for bodies.into_iter().map(|(_, drawing)| drawing) }</g>
            <Boards {camera} />
            <g>
                for ends in pins.into_iter().filter(|&ends| is_over_boards(along(ends, 0.4))) {
                    <PinShadow {camera} {ends} />
                }
            </g>
            if let Some(place) = ball.filter(|&place| is_over_boards(place)) {
                <BallShadow {camera} {place} />
            }
            <Gutters {camera} has_bumpers={props.has_bumpers} />
            { props.guide.clone() }
            <g>{ for on_deck.into_iter().map(|(_, drawing)| drawing) }</g>
            <Machines {camera} />
            { props.children.clone() }
        </svg>
    }
}
