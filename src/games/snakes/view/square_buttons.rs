use recreo::snakes::Board;
use yew::prelude::*;

use super::geometry;
use crate::browser::focus;
use crate::components::hooks::use_text;

#[derive(Properties, PartialEq)]
pub struct SquareButtonsProps {
    pub board: Board,
    /// Where the jump that is being drawn starts.
    pub start: Option<u32>,
    pub on_tap: Callback<u32>,
}

/// Real buttons laid over the drawing, since a focusable SVG shape gets no click from Enter.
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
            for (square, (x, y)) in (1..=board.goal()).map(|square| (square, geometry::cell(board, square))) {
                <button
                    type="button"
                    style={format!("grid-area:{}/{}", y + 1, x + 1)}
                    data-action="square"
                    data-value={square.to_string()}
                    data-x={x.to_string()}
                    data-y={y.to_string()}
                    tabindex={if square == start.unwrap_or(1) { "0" } else { "-1" }}
                    aria-label={label(square)}
                    aria-current={(start == Some(square)).then_some("true")}
                    onclick={on_tap.reform(move |_| square)}
                />
            }
        </div>
    }
}
