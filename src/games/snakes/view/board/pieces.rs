//! The tokens on the board. They lie over the drawing and not in it, so that moving one repaints nothing.

use yew::prelude::*;

use super::geometry::CELL;
use super::heads::{Heads, Meal};
use super::spots::{self, Cloud, Spot};
use super::track::Track;
use crate::games::snakes::model::{Match, MoveStep};
use crate::games::snakes::view::token::TokenIcon;
use crate::play::Turn;
use crate::play::view::use_progress;

#[derive(Properties, PartialEq)]
pub struct PiecesProps {
    pub turn: Turn<Match>,
}

#[component]
pub fn Pieces(PiecesProps { turn }: &PiecesProps) -> Html {
    let (game, clock, traveller) = (&turn.shown, use_node_ref(), spots::traveller(turn));
    let (board, travel) = (game.setup().rules.board(), turn.step.filter(|_| traveller.is_some()));
    let progress = use_progress(&clock, travel.map(|step| (game.moves().len(), step)));
    let (pace, length) = match travel {
        Some(MoveStep::Climb(jump)) => ("climb", Track::of(board, jump).length()),
        Some(MoveStep::Slide(jump)) => ("slide", Track::of(board, jump).length()),
        Some(MoveStep::Gulp(_)) => ("gulp", 0.0),
        Some(MoveStep::Pop(_)) => ("pop", 0.0),
        Some(MoveStep::Bump(_)) => ("bump", 0.0),
        _ => ("hop", 0.0),
    };
    let [before, after] = turn.positions();
    let winners = game.game().winners();
    let meal = match travel {
        Some(MoveStep::Gulp(square)) => Some(Meal::Gulp(square, progress)),
        Some(MoveStep::Slide(jump)) => Some(Meal::Inside(jump, spots::eased(progress))),
        _ => None,
    };
    let spots = spots::spots(turn, progress);
    let watched = spots.iter().enumerate().filter(|&(seat, _)| traveller.is_none_or(|moving| moving == seat));
    let tokens: Vec<_> = watched.map(|(_, spot)| spot.centre).collect();
    html! {
        <div class="pieces" aria-hidden="true">
            <Heads board={*board} {tokens} is_token_moving={matches!(travel, Some(MoveStep::Hop { .. }))} {meal} />
            for Cloud { number, left, width } in spots::clouds(board, if progress < 0.5 { &before } else { &after }) {
                <span class="cloud" style={format!("--x:{left};--width:{width}")}>{ number }</span>
            }
            for (seat, Spot { centre: (x, y), size, tilt }) in spots.into_iter().enumerate() {
                <span
                    class={classes!("piece", (traveller == Some(seat)).then(|| classes!("travelling", pace)))}
                    style={format!("--x:{x:.1};--y:{y:.1};--size:{size:.1};--tilt:{tilt:.1}deg")}
                >
                    <TokenIcon token={game.setup().players[seat].token} is_crowned={winners.contains(&seat)} />
                </span>
            }
            // An invisible clock. Each step gets a new one, whose animation says how far the step has got.
            if let Some(step) = travel {
                <i
                    key={format!("{step:?}")}
                    ref={clock}
                    class={classes!("clock", pace)}
                    style={format!("--squares:{:.1}", length / CELL)}
                />
            }
        </div>
    }
}
