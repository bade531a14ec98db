//! The squares' numbers, laid over the drawing.

use recreo::snakes::Board;
use yew::prelude::*;

use super::artwork::tile_classes;
use crate::browser::focus;
use crate::components::hooks::use_text;
use crate::games::snakes::model::cell;

/// The style that puts an element on a square.
pub fn grid_area(board: &Board, square: u32) -> String {
    let (x, y) = cell(board, square);
    format!("grid-area:{}/{}", y + 1, x + 1)
}

#[derive(Properties, PartialEq)]
pub struct NumbersProps {
    pub board: Board,
}

#[component]
pub fn Numbers(NumbersProps { board }: &NumbersProps) -> Html {
    html! {
        <div class="squares" aria-hidden="true">
            for square in 1..=board.goal() {
                <span style={grid_area(board, square)} data-square={square.to_string()}>
                    <b class={tile_classes(board, square)}>{ square }</b>
                </span>
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct SquareButtonsProps {
    pub board: Board,
    /// The square that a jump or a count starts from.
    pub start: Option<u32>,
    pub on_tap: Callback<u32>,
}

/// The same numbers, as buttons.
#[component]
pub fn SquareButtons(&SquareButtonsProps { ref board, start, ref on_tap }: &SquareButtonsProps) -> Html {
    let text = &use_text().language.snakes;
    let jumps = board.jumps();
    let label = |square| match jumps.iter().find(|jump| jump.from == square) {
        Some(&jump) => text.jump(jump),
        None => format!("{} {square}", text.square),
    };
    html! {
        <div
            class="squares targets"
            role="group"
            aria-label={text.board}
            data-grid=""
            onkeydown={focus::step_in_grid}
        >
            for (square, (x, y)) in (1..=board.goal()).map(|square| (square, cell(board, square))) {
                <button
                    type="button"
                    style={grid_area(board, square)}
                    data-action="square"
                    data-square={square.to_string()}
                    data-value={square.to_string()}
                    data-x={x.to_string()}
                    data-y={y.to_string()}
                    tabindex={if square == start.unwrap_or(1) { "0" } else { "-1" }}
                    aria-label={label(square)}
                    aria-current={(start == Some(square)).then_some("true")}
                    onclick={on_tap.reform(move |_| square)}
                >
                    <b class={tile_classes(board, square)}>{ square }</b>
                </button>
            }
        </div>
    }
}
