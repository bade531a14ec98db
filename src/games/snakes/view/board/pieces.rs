//! The tokens on the board. They lie over the drawing and not in it, so that moving one repaints nothing.

use yew::prelude::*;

use super::geometry::{CELL, Track};
use super::spots::{self, Cloud, Spot};
use crate::components::hooks::use_progress;
use crate::games::snakes::model::{Moment, Scene};
use crate::games::snakes::view::token::TokenIcon;

#[derive(Properties, PartialEq)]
pub struct PiecesProps {
    pub scene: Scene,
}

#[component]
pub fn Pieces(PiecesProps { scene }: &PiecesProps) -> Html {
    let (game, clock, traveller) = (&scene.shown, use_node_ref(), spots::traveller(scene));
    let (board, travel) = (game.setup().rules.board(), scene.moment.filter(|_| traveller.is_some()));
    let progress = use_progress(&clock, travel.map(|moment| (game.moves().len(), moment)));
    let (pace, length) = match travel {
        Some(Moment::Climb(jump)) => ("climb", Track::of(board, jump).length()),
        Some(Moment::Slide(jump)) => ("slide", Track::of(board, jump).length()),
        Some(Moment::Bump(_)) => ("bump", 0.0),
        _ => ("hop", 0.0),
    };
    let [before, after] = scene.positions();
    let winners = game.game().winners();
    html! {
        <div class="pieces" aria-hidden="true">
            for Cloud { number, left, width } in spots::clouds(board, if progress < 0.5 { &before } else { &after }) {
                <span class="cloud" style={format!("--x:{left};--width:{width}")}>{ number }</span>
            }
            for (seat, Spot { centre: (x, y), size, tilt }) in spots::spots(scene, progress).into_iter().enumerate() {
                <span
                    class={classes!("piece", (traveller == Some(seat)).then_some("travelling"))}
                    style={format!("--x:{x:.1};--y:{y:.1};--size:{size:.1};--tilt:{tilt:.1}deg")}
                >
                    <TokenIcon token={game.setup().players[seat].token} is_crowned={winners.contains(&seat)} />
                </span>
            }
            // It shows nothing. Each moment gets a new one, whose animation says how far the moment has got.
            if let Some(moment) = travel {
                <i
                    key={format!("{moment:?}")}
                    ref={clock}
                    class={classes!("clock", pace)}
                    style={format!("--squares:{:.1}", length / CELL)}
                />
            }
        </div>
    }
}
