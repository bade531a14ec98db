use std::rc::Rc;

use recreo::bowling::Leave;
use recreo::lane::sizes::DECK_END;
use recreo::lane::{Oil, Rival};
use yew::prelude::*;

use super::alley::{Boards, Gutters, MACHINE, Machines, Neighbours, Pit};
use super::arrangement::Arrangement;
use super::use_sounds::use_sounds;
use super::{bodies, timeline};
use crate::components::hooks::use_text;
use crate::games::bowling::lane::{Throw, ThrowStep};
use crate::play::view::use_progress;

#[derive(Clone, Copy, PartialEq)]
pub struct Cast {
    /// Whose pattern the ball in play has.
    pub ball: Option<Rival>,
    /// Who waits beside the lane. The others watch from the machines.
    pub rival: Option<Rival>,
}

#[derive(Properties, PartialEq)]
pub struct LaneDrawingProps {
    /// The pins for the next ball, and where that ball waits, if there is one.
    pub standing: Leave,
    pub stand: Option<i16>,
    pub oil: Oil,
    pub has_bumpers: bool,
    pub cast: Cast,
    /// The throw that is being shown.
    pub playing: Option<(Rc<Throw>, ThrowStep)>,
    pub on_boards: Html,
    /// What is drawn over everything.
    pub children: Html,
}

/// No other component is redrawn at each frame of a throw.
#[component]
pub fn LaneDrawing(props: &LaneDrawingProps) -> Html {
    let (text, node) = (use_text(), use_node_ref());
    let &LaneDrawingProps { standing, stand, oil, has_bumpers, cast, .. } = props;
    let playing = props.playing.as_ref().map(|(throw, step)| (throw, *step));
    let progress = use_progress(&node, playing.map(|(throw, step)| (throw.ball, step)));
    let rolling = playing.filter(|&(_, step)| step == ThrowStep::Rolling);
    let rolling = rolling.map(|(throw, _)| (throw, timeline::frame_at(&throw.outcome, progress)));
    use_sounds(rolling.map(|(throw, frame)| (&throw.outcome, frame)));

    let lane = match (rolling, playing) {
        (Some((throw, frame)), _) => Arrangement::rolling(throw.ball.standing, &throw.outcome, frame),
        (_, Some((throw, _))) => {
            Arrangement::clearing(throw.ball.standing, &throw.outcome, standing, stand, progress)
        }
        _ => Arrangement::aiming(standing, stand),
    };
    let (camera, hook) = (lane.camera, rolling.map_or(0.0, |(throw, _)| throw.shot.exact().hook));
    let mut in_pit = bodies::far_to_near(&lane, cast.ball, hook);
    let mut on_deck = in_pit.split_off(in_pit.partition_point(|(place, _)| place[1] > DECK_END));
    let on_lane = on_deck.split_off(on_deck.partition_point(|(place, _)| place[1] > MACHINE));
    let layer = |bodies: Vec<(_, Html)>| html!(<g>{ for bodies.into_iter().map(|(_, drawing)| drawing) }</g>);

    let class = playing.map(|(_, step)| if step == ThrowStep::Rolling { "rolling" } else { "clearing" });
    let cheers = playing.is_some_and(|(throw, step)| step == ThrowStep::Clearing && throw.has_cleared());
    let style = rolling.map(|(throw, _)| format!("--seconds:{:.2}", timeline::seconds(&throw.outcome)));
    html! {
        <svg
            ref={node}
            class={classes!("scene", class, cheers.then_some("cheering"))}
            {style}
            viewBox="-420 -500 840 1000"
            role="img"
            aria-label={text.lane.scene(text.lane.oil_name(oil))}
        >
            <Neighbours {camera} />
            <Pit {camera} />
            { layer(in_pit) }
            <Boards {camera} {oil} />
            { bodies::shadows(&lane) }
            <Gutters {camera} {has_bumpers} />
            <g>{ props.on_boards.clone() }</g>
            { layer(on_deck) }
            <Machines {camera} rival={cast.rival} />
            { layer(on_lane) }
            { props.children.clone() }
        </svg>
    }
}
