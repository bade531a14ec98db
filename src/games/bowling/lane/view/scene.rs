use std::rc::Rc;

use recreo::bowling::Leave;
use recreo::lane::sizes::{DECK_END, HALF_WIDTH};
use yew::prelude::*;

use super::alley::{Boards, Gutters, Machines, Pit};
use super::ball::{Ball, BallShadow};
use super::camera::Place;
use super::pin::{Pin, PinShadow, along};
use super::still::Still;
use super::timeline::{self, Step};
use super::use_sounds::use_sounds;
use super::use_throws::Throw;
use crate::components::hooks::{use_progress, use_text};

#[derive(Properties, PartialEq)]
pub struct SceneProps {
    /// The pins for the next ball, and where that ball waits, if there is one.
    pub standing: Leave,
    pub stand: Option<i16>,
    pub has_bumpers: bool,
    /// The throw that is being shown.
    pub playing: Option<(Rc<Throw>, Step)>,
    /// What is drawn on the boards.
    pub guide: Html,
    /// What is drawn over everything.
    pub children: Html,
}

/// The lane in perspective. It alone is redrawn at each frame of a throw.
#[component]
pub fn Scene(props: &SceneProps) -> Html {
    let (text, node) = (use_text(), use_node_ref());
    let playing = props.playing.as_ref().map(|(throw, step)| (throw, *step));
    let progress = use_progress(&node, playing.map(|(throw, step)| (throw.count, step)));
    let rolling = playing.filter(|&(_, step)| step == Step::Rolling);
    let rolling = rolling.map(|(throw, _)| (throw, timeline::frame_at(&throw.outcome, progress)));
    use_sounds(rolling.map(|(throw, frame)| (&throw.outcome, frame)));

    let Still { camera, ball, pins, sweep } = match (rolling, playing) {
        (Some((throw, frame)), _) => Still::rolling(throw.ball.standing, &throw.outcome, frame),
        (_, Some((throw, _))) => {
            Still::clearing(throw.ball.standing, &throw.outcome, props.standing, progress)
        }
        _ => Still::aiming(props.standing, props.stand),
    };
    let hook = rolling.map_or(0.0, |(throw, _)| throw.shot.exact().hook);
    let pin_drawings = pins.iter().map(|&ends| (along(ends, 0.4), html!(<Pin {camera} {ends} />)));
    let mut bodies: Vec<_> = pin_drawings.collect();
    bodies.extend(ball.map(|place| (place, html!(<Ball {camera} {place} {hook} />))));
    bodies.extend(sweep.map(|place| (place, html!(<use href="#sweep" transform={camera.facing(place)} />))));
    bodies.sort_by(|(one, _), (other, _)| other[1].total_cmp(&one[1]));
    let on_deck = bodies.split_off(bodies.partition_point(|(place, _)| place[1] > DECK_END));
    let is_over_boards = |[x, y, z]: Place| x.abs() < HALF_WIDTH && y < DECK_END && z > 0.0;

    let class = playing.map(|(_, step)| if step == Step::Rolling { "rolling" } else { "clearing" });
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
