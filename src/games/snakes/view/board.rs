//! Any board, drawn from its data.

use recreo::snakes::Board;
use yew::prelude::*;

use super::artwork::Artwork;
use super::geometry::{self, STRIP};
use super::strips::{FinishStrip, StartStrip};
use super::token::BoardToken;
use crate::components::hooks::use_text;
use crate::games::snakes::model::{Moment, Setup};

const MARGIN: i32 = 4;

#[derive(Properties, PartialEq)]
pub struct EmptyBoardProps {
    pub board: Board,
    /// A percentage for each square, from square 1.
    #[prop_or_default]
    pub heat: Vec<u8>,
}

/// The board with no tokens on it.
#[component]
pub fn EmptyBoard(EmptyBoardProps { board, heat }: &EmptyBoardProps) -> Html {
    let text = use_text();
    html! {
        <svg
            class="board"
            viewBox={view_box(board, 0, 0)}
            role="img"
            aria-label={text.snakes.board_name(board)}
        >
            <Artwork board={*board} heat={heat.clone()} />
        </svg>
    }
}

#[derive(Properties, PartialEq)]
pub struct GameBoardProps {
    pub setup: Setup,
    pub positions: Vec<u32>,
    pub moment: Option<Moment>,
}

/// The board between its two strips, with the tokens at `positions`.
#[component]
pub fn GameBoard(GameBoardProps { setup, positions, moment }: &GameBoardProps) -> Html {
    let text = use_text();
    let (board, has_finish) = (*setup.rules.board(), setup.rules.ending().allows_overshoot());
    let motion = match moment {
        Some(Moment::Rest(_)) => Some("resting"),
        Some(Moment::Climb(_) | Moment::Slide(_)) => Some("jumping"),
        _ => None,
    };
    let places = (0..positions.len()).map(|seat| geometry::token(&board, positions, seat));
    html! {
        <svg
            class={classes!("board", motion)}
            viewBox={view_box(&board, if has_finish { STRIP } else { 0 }, STRIP)}
            role="img"
            aria-label={text.snakes.board_name(&board)}
        >
            if has_finish {
                <FinishStrip {board} numbers={geometry::finish_numbers(&board, positions)} />
            }
            <StartStrip {board} />
            <Artwork {board} />
            for (player, (centre, size)) in setup.players.iter().zip(places) {
                <BoardToken token={player.token} {centre} {size} />
            }
        </svg>
    }
}

/// With room `above` and `below` the squares.
fn view_box(board: &Board, above: i32, below: i32) -> String {
    let width = geometry::width(board) + 2 * MARGIN;
    format!("{} {} {width} {}", -MARGIN, -MARGIN - above, width + above + below)
}
