//! Where tokens wait below the board, and where they pass the goal above it.

use recreo::snakes::Board;
use yew::prelude::*;

use super::geometry::{self, CELL, STRIP};
use crate::components::hooks::use_text;

/// Between a strip and the board.
const GAP: i32 = 8;

#[derive(Properties, PartialEq)]
pub struct StartStripProps {
    pub board: Board,
}

#[component]
pub fn StartStrip(StartStripProps { board }: &StartStripProps) -> Html {
    let (text, width) = (use_text(), geometry::width(board));
    html!(<Strip class="start" x=0 y={width + GAP} {width} label={text.snakes.start} />)
}

#[derive(Properties, PartialEq)]
pub struct FinishStripProps {
    pub board: Board,
    /// Those of its slots.
    pub numbers: Vec<u32>,
}

#[component]
pub fn FinishStrip(FinishStripProps { board, numbers }: &FinishStripProps) -> Html {
    const LABEL_WIDTH: i32 = 2 * CELL;
    let (text, width, y) = (use_text(), geometry::width(board), -STRIP);
    let label_x = if board.side().is_multiple_of(2) { width - LABEL_WIDTH } else { 0 };
    let slots = (0..numbers.len()).map(|slot| geometry::finish_slot(board, slot));
    html! {
        <>
            <Strip class="finish" x=0 {y} {width} label="" />
            // On a smaller board, the slots take all the room.
            if board.side() >= 8 {
                <Strip class="finish" x={label_x} {y} width={LABEL_WIDTH} label={text.snakes.finish} />
            }
            for (number, (x, width)) in numbers.iter().zip(slots) {
                <Strip class="slot" {x} {y} {width} label={number.to_string()} />
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct StripProps {
    class: &'static str,
    x: i32,
    y: i32,
    width: i32,
    label: AttrValue,
}

#[component]
fn Strip(&StripProps { class, x, y, width, ref label }: &StripProps) -> Html {
    html! {
        <g class={classes!("strip", class)} aria-hidden="true" transform={format!("translate({x} {y})")}>
            <rect width={width.to_string()} height={(STRIP - GAP).to_string()} rx="14" />
            <text x="12" y="45">{ label }</text>
        </g>
    }
}
