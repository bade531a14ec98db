//! Any board, drawn from its data.

use recreo::snakes::{Board, Jump, Rules};
use yew::prelude::*;

use super::geometry::{self, CELL, STRIP};
use super::shapes;
use crate::old::play::snakes::Player;
use crate::old::text::SnakesText;
use crate::old::ui::widgets::paragraph;

/// The board with nothing on it. `heat` is empty, or a level from 0 to 100 for each square from 1.
pub fn bare(t: SnakesText, board: &Board, heat: Vec<u8>) -> Html {
    let width = geometry::width(board);
    html! {
        <svg class="board" viewBox={format!("-4 -4 {0} {0}", width + 8)} role="img" aria-label={t.board_name(board)}>
            <Artwork board={*board} {heat} />
        </svg>
    }
}

/// The board between its two strips, with the tokens at `positions`.
pub fn in_play(
    t: SnakesText,
    rules: &Rules,
    players: &[Player],
    positions: &[u32],
    is_jumping: bool,
) -> Html {
    let board = rules.board();
    let width = geometry::width(board);
    let top = if rules.ending().allows_overshoot() { STRIP } else { 0 };
    let token = |(seat, player): (usize, &Player)| {
        let ((x, y), size) = geometry::token(board, positions, seat);
        let style = format!("transform:translate({x}px,{y}px) scale(calc({size}/100))");
        html!(<g class="piece" {style}><use href={format!("#{}", player.token.code())} x="-50" y="-50" width="100" height="100" /></g>)
    };
    html! {
        <svg
            class={classes!("board", is_jumping.then_some("jumping"))}
            viewBox={format!("-4 {} {} {}", -top - 4, width + 8, width + top + STRIP + 8)}
            role="img"
            aria-label={t.board_name(board)}
        >
            if top > 0 { { finish(t, board, positions) } }
            { strip(0, width + 8, width, t.start().into(), "start") }
            <Artwork board={*board} heat={Vec::new()} />
            { for players.iter().enumerate().map(token) }
        </svg>
    }
}

fn strip(x: i32, y: i32, width: i32, label: String, class: &'static str) -> Html {
    html! {
        <g class={classes!("strip", class)} aria-hidden="true" transform={format!("translate({x} {y})")}>
            <rect width={width.to_string()} height={(STRIP - 8).to_string()} rx="14" />
            <text x="12" y="45">{ label }</text>
        </g>
    }
}

fn finish(t: SnakesText, board: &Board, positions: &[u32]) -> Html {
    const LABEL_WIDTH: i32 = 2 * CELL;
    let width = geometry::width(board);
    let mut strips = vec![strip(0, -STRIP, width, String::new(), "finish")];
    if board.side() >= 8 {
        let x = if board.side().is_multiple_of(2) { width - LABEL_WIDTH } else { 0 };
        strips.push(strip(x, -STRIP, LABEL_WIDTH, t.finish().into(), "finish"));
    }
    for (slot, number) in geometry::finish_numbers(board, positions).into_iter().enumerate() {
        let (x, slot_width) = geometry::finish_slot(board, slot);
        strips.push(strip(x, -STRIP, slot_width, number.to_string(), "slot"));
    }
    Html::from_iter(strips)
}

#[derive(Properties, PartialEq)]
struct Props {
    board: Board,
    heat: Vec<u8>,
}

/// A component of its own, so that a hopping token doesn't redraw a hundred squares.
#[component]
fn Artwork(Props { board, heat }: &Props) -> Html {
    let jumps = board.jumps();
    let place = |square: u32| {
        let (x, y) = geometry::corner(board, square);
        format!("translate({x} {y})")
    };
    let tile = |square: u32| {
        let (column, row) = geometry::cell(board, square);
        let heat = heat.get(square as usize - 1).map(|level| format!("--level:{level}%"));
        let tint = if square == board.goal() {
            "goal"
        } else {
            ["a", "b", "c", "d"][(column + 2 * row) as usize % 4]
        };
        html!(<rect class={classes!("tile", tint)} style={heat} data-square={square.to_string()} transform={place(square)} width="100" height="100" />)
    };
    let label = |square: u32| {
        let badge = jumps.iter().find(|jump| jump.from == square).map(|jump| {
            let (class, sign) = if jump.to > square { ("badge up", '+') } else { ("badge down", '−') };
            let length = jump.to.abs_diff(square);
            let size = (length > 9).then_some("long");
            html!(<g {class}><rect x="47" y="4" width="50" height="31" rx="13" /><text class={size} x="72" y="29">{ format!("{sign}{length}") }</text></g>)
        });
        html! {
            <g transform={place(square)}>
                if square == board.goal() { <use href="#flag" x="56" y="6" width="40" height="40" /> }
                <text class="number" x="5" y="32">{ square }</text>
                { badge }
            </g>
        }
    };
    let snakes = jumps.iter().filter(|jump| jump.to < jump.from).enumerate();
    let (bodies, heads): (Vec<_>, Vec<_>) = snakes.map(|(index, &jump)| snake(board, jump, index)).unzip();
    html! {
        <g aria-hidden="true">
            { for (1..=board.goal()).map(tile) }
            <g class="jumps" transform={shapes::SCALE}>
                { for jumps.iter().filter(|jump| jump.to > jump.from).map(|&jump| ladder(board, jump)) }
                { for bodies }
                // Last, so that no snake hides where another starts.
                { for heads }
            </g>
            { for (1..=board.goal()).map(label) }
        </g>
    }
}

fn ladder(board: &Board, jump: Jump) -> Html {
    let path = shapes::ladder(geometry::ends(board, jump));
    html!(<g class="ladder"><path d={path.clone()} /><path d={path} /></g>)
}

/// Its body, and its head.
fn snake(board: &Board, jump: Jump, index: usize) -> (Html, Html) {
    let shapes::Snake { body, spine, head_transform } = shapes::snake(geometry::ends(board, jump));
    let class = ["snake a", "snake b", "snake c", "snake d", "snake e"][index % 5];
    (
        html!(<g {class}><path class="body" d={body} /><path class="spine" d={spine} /></g>),
        html!(<use {class} href="#snake-head" transform={head_transform} />),
    )
}

/// The picture's content, as text.
pub fn jumps_in_words(t: SnakesText, board: &Board) -> Html {
    let list = |title: &str, is_ladder: bool| {
        let jumps = board.jumps().into_iter().filter(|jump| (jump.to > jump.from) == is_ladder);
        let jumps: Vec<String> = jumps.map(|jump| format!("{} → {}", jump.from, jump.to)).collect();
        (!jumps.is_empty()).then(|| paragraph("about", format!("{title}: {}", jumps.join(", "))))
    };
    [list(t.ladders(), true), list(t.snakes(), false)].into_iter().flatten().collect()
}
