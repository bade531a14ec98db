//! Ladders, bridges, and the bodies of snakes.

use recreo::snakes::{Board, Jump};
use yew::prelude::*;

use super::geometry::{self, Point, translate};
use super::heads::FACES;
use super::routes::is_level;
use super::shapes::{self, Pattern, RAILING};
use super::track::Track;

/// As many as the stylesheet has.
const SNAKE_COLOURS: usize = 7;
const LADDER_COLOURS: usize = 5;
/// A snake is drawn in stretches of this many marks, too short to cross themselves, so that a coil lies over its tail.
const STRETCH: u16 = 4;

pub fn snakes(board: &Board) -> impl Iterator<Item = Jump> {
    board.jumps().into_iter().filter(|jump| jump.to < jump.from)
}

/// The style of the board's snake at `index`.
pub fn snake_colour(index: usize) -> String {
    format!("color:var(--snake-{})", index % SNAKE_COLOURS)
}

#[derive(Properties, PartialEq)]
pub struct JumpsProps {
    pub board: Board,
}

#[component]
pub fn Jumps(JumpsProps { board }: &JumpsProps) -> Html {
    let ladders = board.jumps().into_iter().filter(|jump| jump.to > jump.from);
    html! {
        <g class="jumps">
            for (index, jump) in ladders.enumerate() {
                <g style={format!("color:var(--ladder-{})", index % LADDER_COLOURS)}>
                    if is_level(board, jump) {
                        <Bridge track={Track::of(board, jump)} />
                    } else {
                        <Ladder track={Track::of(board, jump)} />
                    }
                </g>
            }
            for (index, jump) in snakes(board).enumerate() {
                <SnakeBody {index} track={Track::of(board, jump)} />
            }
        </g>
    }
}

#[derive(Properties, PartialEq)]
struct BeamProps {
    class: &'static str,
    path: AttrValue,
}

/// Its outline, and then its paint.
#[component]
fn Beam(BeamProps { class, path }: &BeamProps) -> Html {
    html!(<g class={classes!("beam", *class)}><path d={path} /><path d={path} /></g>)
}

#[derive(Properties, PartialEq)]
struct TrackProps {
    track: Track,
}

#[component]
fn Ladder(TrackProps { track }: &TrackProps) -> Html {
    let (rails, rungs) = (shapes::rails(track), shapes::rungs(track));
    html! {
        <>
            <path class="cast line" d={format!("{rails}{rungs}")} />
            <Beam class="rungs" path={rungs} />
            <Beam class="rails" path={rails} />
        </>
    }
}

/// A ladder within one row, seen from the side.
#[component]
fn Bridge(TrackProps { track }: &TrackProps) -> Html {
    let deck = AttrValue::from(shapes::arch(track, 0.0));
    html! {
        <>
            <path class="shade" d={&deck} />
            <Beam class="rungs" path={shapes::posts(track, track.rungs(), RAILING)} />
            <Beam class="rails" path={shapes::arch(track, RAILING)} />
            <Beam class="deck" path={&deck} />
            <path class="planks" d={deck} />
            for end in [0.0, 1.0] {
                <use href="#bridge-post" transform={translate(track.at(end))} />
            }
        </>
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
    // Once the faces have all been used, they pair up with other patterns.
    let pattern = Pattern::ALL[(index + index / FACES * 2) % Pattern::ALL.len()];
    let marks = Pattern::marks(track);
    let stretch = |first: u16| {
        let end = (first + STRETCH).min(marks);
        let [from, to] = [first, end].map(|mark| f32::from(mark) / f32::from(marks));
        html! {
            <>
                // A little longer, so that no seam shows.
                <path
                    class="skin"
                    d={shapes::patch(track, [from, (to + 1.0 / track.length()).min(1.0)], [-1.0, 1.0])}
                />
                <path class="pattern" d={pattern.along(track, first..end)} />
                <path class="flank" d={shapes::patch(track, [from, to], [0.5, 1.0])} />
                <path class="outline" d={shapes::edges(track, [from, to])} />
            </>
        }
    };
    html! {
        <g class="snake" style={snake_colour(index)}>
            <path class="cast" d={shapes::patch(track, [0.0, 1.0], [-1.0, 1.0])} />
            { for (0..marks).step_by(STRETCH.into()).rev().map(stretch) }
        </g>
    }
}

/// How far each jump goes, on the square where it starts.
#[component]
pub fn Badges(JumpsProps { board }: &JumpsProps) -> Html {
    let badge = |jump @ Jump { from, to }| {
        let (direction, sign) = if to > from { ("up", '+') } else { ("down", '−') };
        // Above a snake's head, or behind the foot of a ladder.
        let corner: Point = match Track::of(board, jump).heading(0.0) {
            _ if to < from => (53.0, 3.0),
            (across, _) => (if across > 0.0 { 2.0 } else { 54.0 }, 63.0),
        };
        html! {
            <g class={classes!("badge", direction)} transform={translate(geometry::within(board, from, corner))}>
                <rect width="45" height="28" rx="14" />
                <text x="22" y="23">{ format!("{sign}{}", to.abs_diff(from)) }</text>
            </g>
        }
    };
    board.jumps().into_iter().map(badge).collect()
}
