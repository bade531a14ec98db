//! A board's squares, hedges, ladders and snakes.

use recreo::snakes::{Board, Jump};
use yew::prelude::*;

use super::geometry::{self, CELL, Track};
use super::shapes::{self, Pattern};
use crate::games::snakes::model::cell;

const TILE_COLOURS: [&str; 4] = ["a", "b", "c", "d"];
/// As many as the stylesheet and assets/garden.svg have.
const SNAKE_COLOURS: usize = 7;
const SNAKE_FACES: usize = 5;

#[derive(Properties, PartialEq)]
pub struct ArtworkProps {
    pub board: Board,
    #[prop_or_default]
    pub heat: Vec<u8>,
}

#[component]
pub fn Artwork(ArtworkProps { board, heat }: &ArtworkProps) -> Html {
    let (ladders, snakes): (Vec<Jump>, Vec<Jump>) =
        board.jumps().iter().partition(|jump| jump.to > jump.from);
    let snakes: Vec<_> = snakes.into_iter().map(|jump| Track::of(board, jump)).collect();
    let hedges = hedges(board);
    html! {
        <>
            for square in 1..=board.goal() {
                <rect
                    class={classes!("tile", tile_colour(board, square))}
                    style={heat.get(square as usize - 1).map(|level| format!("--level:{level}%"))}
                    transform={translate(geometry::within(board, square, (2.0, 2.0)))}
                    width="96"
                    height="96"
                    rx="14"
                />
            }
            <g class="hedges"><path d={hedges.clone()} /><path d={hedges.clone()} /><path d={hedges} /></g>
            <g class="jumps">
                for jump in ladders {
                    <Ladder track={Track::of(board, jump)} />
                }
                for (index, &track) in snakes.iter().enumerate() {
                    <SnakeBody {index} {track} />
                }
                // The heads come last, so that no snake hides where another starts.
                for (index, track) in snakes.iter().enumerate() {
                    <use
                        href={format!("#snake-face-{}", index % SNAKE_FACES)}
                        style={snake_colour(index)}
                        transform={translate(track.ends[0])}
                    />
                }
            </g>
            <use href="#goal" transform={translate(geometry::within(board, board.goal(), (0.0, 0.0)))} />
            // Only here are all jumps short, and of one length.
            if *board == Board::CLASSROOM {
                for jump in board.jumps() {
                    <JumpBadge {jump} corner={geometry::within(board, jump.from, (0.0, 0.0))} />
                }
            }
        </>
    }
}

fn translate((x, y): geometry::Point) -> String {
    format!("translate({x} {y})")
}

fn tile_colour(board: &Board, square: u32) -> &'static str {
    let (column, row) = cell(board, square);
    if square == board.goal() {
        "goal"
    } else {
        TILE_COLOURS[(column + 2 * row) as usize % TILE_COLOURS.len()]
    }
}

fn snake_colour(index: usize) -> String {
    format!("color:var(--snake-{})", index % SNAKE_COLOURS)
}

/// One between each two rows, with a gap where the path turns.
fn hedges(board: &Board) -> String {
    let (side, length) = (board.side(), geometry::width(board) - CELL - 8.0);
    let above_row = |row: u32| {
        let left = if row.is_multiple_of(2) { 4.0 } else { CELL + 4.0 };
        format!("M{left} {}h{length}", (side - 1 - row) as f32 * CELL)
    };
    (0..side - 1).map(above_row).collect()
}

#[derive(Properties, PartialEq)]
struct LadderProps {
    track: Track,
}

#[component]
fn Ladder(LadderProps { track }: &LadderProps) -> Html {
    let (rails, rungs) = (shapes::rails(track), shapes::rungs(track));
    html! {
        <g class="ladder">
            <path class="cast" d={format!("{rails}{rungs}")} />
            for (part, path) in [("rungs", rungs), ("rails", rails)] {
                // The outline, and then the wood.
                <g class={part}><path d={path.clone()} /><path d={path} /></g>
            }
        </g>
    }
}

#[derive(Properties, PartialEq)]
struct SnakeBodyProps {
    /// Which of the board's snakes it is.
    index: usize,
    track: Track,
}

#[component]
fn SnakeBody(&SnakeBodyProps { index, ref track }: &SnakeBodyProps) -> Html {
    let body = AttrValue::from(shapes::snake(track));
    // Once the faces have all been used, they pair up with other patterns.
    let pattern = Pattern::ALL[(index + index / SNAKE_FACES * 2) % Pattern::ALL.len()];
    html! {
        <g class="snake" style={snake_colour(index)}>
            <path class="cast" d={&body} />
            <path class="skin" d={&body} />
            <path class="pattern" d={pattern.along(track)} />
            <path class="flank" d={shapes::flank(track)} />
            <path class="outline" d={body} />
        </g>
    }
}

#[derive(Properties, PartialEq)]
struct JumpBadgeProps {
    jump: Jump,
    corner: geometry::Point,
}

/// How far a jump goes, on the square where it starts.
#[component]
fn JumpBadge(&JumpBadgeProps { jump: Jump { from, to }, corner }: &JumpBadgeProps) -> Html {
    let (direction, sign, y) = if to > from { ("up", '+', 66.0) } else { ("down", '−', 3.0) };
    html! {
        <g class={classes!("badge", direction)} transform={translate((corner.0 + 52.0, corner.1 + y))}>
            <rect width="45" height="28" rx="14" />
            <text x="22" y="23">{ format!("{sign}{}", to.abs_diff(from)) }</text>
        </g>
    }
}
