//! A board's squares, ladders and snakes.

use recreo::snakes::{Board, Jump};
use yew::prelude::*;

use super::{geometry, shapes};

const TILE_COLOURS: [&str; 4] = ["a", "b", "c", "d"];
const SNAKE_COLOURS: [&str; 5] = ["a", "b", "c", "d", "e"];

#[derive(Properties, PartialEq)]
pub struct ArtworkProps {
    pub board: Board,
    #[prop_or_default]
    pub heat: Vec<u8>,
}

#[component]
pub fn Artwork(ArtworkProps { board, heat }: &ArtworkProps) -> Html {
    let jumps = board.jumps();
    let (ladders, snakes): (Vec<Jump>, Vec<Jump>) = jumps.iter().partition(|jump| jump.to > jump.from);
    let ladders = ladders.into_iter().map(|jump| shapes::ladder(geometry::ends(board, jump)));
    let snakes = snakes.into_iter().map(|jump| shapes::snake(geometry::ends(board, jump)));
    let snakes: Vec<_> = snakes.zip(SNAKE_COLOURS.into_iter().cycle()).collect();
    let place = |square| {
        let (x, y) = geometry::corner(board, square);
        format!("translate({x} {y})")
    };
    html! {
        <g aria-hidden="true">
            for square in 1..=board.goal() {
                <rect
                    class={classes!("tile", tile_colour(board, square))}
                    style={heat.get(square as usize - 1).map(|level| format!("--level:{level}%"))}
                    data-square={square.to_string()}
                    transform={place(square)}
                    width="100"
                    height="100"
                />
            }
            <g class="jumps" transform={shapes::SCALE}>
                for path in ladders {
                    // The outline, and then the wood.
                    <g class="ladder"><path d={path.clone()} /><path d={path} /></g>
                }
                for (snake, colour) in &snakes {
                    <g class={classes!("snake", *colour)}>
                        <path class="body" d={snake.body.clone()} />
                        <path class="spine" d={snake.spine.clone()} />
                    </g>
                }
                // The heads come last, so that no snake hides where another starts.
                for (snake, colour) in snakes {
                    <use
                        class={classes!("snake", colour)}
                        href="#snake-head"
                        transform={snake.head_transform}
                    />
                }
            </g>
            for square in 1..=board.goal() {
                <g transform={place(square)}>
                    if square == board.goal() {
                        <use href="#flag" x="56" y="6" width="40" height="40" />
                    }
                    <text class="number" x="5" y="32">{ square }</text>
                    if let Some(&jump) = jumps.iter().find(|jump| jump.from == square) {
                        <JumpBadge {jump} />
                    }
                </g>
            }
        </g>
    }
}

fn tile_colour(board: &Board, square: u32) -> &'static str {
    let (column, row) = geometry::cell(board, square);
    if square == board.goal() {
        "goal"
    } else {
        TILE_COLOURS[(column + 2 * row) as usize % TILE_COLOURS.len()]
    }
}

#[derive(Properties, PartialEq)]
struct JumpBadgeProps {
    jump: Jump,
}

/// How far a jump goes, on the square where it starts.
#[component]
fn JumpBadge(&JumpBadgeProps { jump: Jump { from, to } }: &JumpBadgeProps) -> Html {
    let (direction, sign) = if to > from { ("up", '+') } else { ("down", '−') };
    let length = to.abs_diff(from);
    html! {
        <g class={classes!("badge", direction)}>
            <rect x="47" y="4" width="50" height="31" rx="13" />
            <text class={(length > 9).then_some("long")} x="72" y="29">{ format!("{sign}{length}") }</text>
        </g>
    }
}
