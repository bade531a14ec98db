//! What moves of a snake: its head, and the bulge of a token inside it. They lie over the drawing and not in it.

use std::f32::consts::PI;

use recreo::snakes::{Board, Jump};
use yew::prelude::*;

use super::geometry::{self, CELL, Point, distance, translate};
use super::jumps::{Badges, snake_colour, snakes};
use super::routes::route;
use super::shapes;
use super::track::Track;

/// As many as assets/garden.svg has.
pub const FACES: usize = 5;
/// A snake watches a token that is this near, and licks its lips at one that moves this near.
const SIGHT: f32 = 3.2 * CELL;
const REACH: f32 = 1.3 * CELL;

/// What a snake is doing with a token.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Meal {
    /// The snake on this square gulps it, and has got this far, from 0 to 1.
    Gulp(u32, f32),
    /// It has gone this share of the way down this snake.
    Inside(Jump, f32),
}

#[derive(Properties, PartialEq)]
pub struct HeadsProps {
    pub board: Board,
    /// Where the tokens to be watched are.
    #[prop_or_default]
    pub tokens: Vec<Point>,
    #[prop_or_default]
    pub is_token_moving: bool,
    #[prop_or_default]
    pub meal: Option<Meal>,
}

#[component]
pub fn Heads(&HeadsProps { ref board, ref tokens, is_token_moving, meal }: &HeadsProps) -> Html {
    let heads =
        use_memo(*board, |board| snakes(board).map(|jump| (jump, route(board, jump)[0])).collect::<Vec<_>>());
    let head = |(index, &(jump, at)): (usize, &(Jump, Point))| {
        let nearest =
            tokens.iter().map(|&token| (distance(at, token), token)).min_by(|a, b| a.0.total_cmp(&b.0));
        let seen = nearest.filter(|&(away, _)| (1.0..SIGHT).contains(&away));
        let gaze = seen.map_or((0, 0), |(away, (x, y))| {
            (((x - at.0) / away * 4.4) as i8, ((y - at.1) / away * 4.4) as i8)
        });
        let (face, size) = match meal {
            Some(Meal::Gulp(square, done)) if square == jump.from => {
                ("gaping".into(), 1.0 + 0.55 * (PI * done).sin())
            }
            Some(Meal::Inside(snake, _)) if snake == jump => ("full".into(), 1.0),
            None if is_token_moving && seen.is_some_and(|(away, _)| away < REACH) => ("hopeful".into(), 1.1),
            _ => ((index % FACES).to_string(), 1.0),
        };
        html!(<Head {index} {at} {face} {gaze} {size} />)
    };
    let bulge = heads.iter().enumerate().find_map(|(index, &(jump, _))| match meal? {
        Meal::Inside(snake, share) if snake == jump => {
            Some((index, shapes::bulge(&Track::of(board, jump), share)))
        }
        _ => None,
    });
    html! {
        <svg class="heads" viewBox={format!("0 0 {0} {0}", geometry::width(board))} aria-hidden="true">
            if let Some((index, [skin, edges])) = bulge {
                <g class="snake bulge" style={snake_colour(index)}>
                    <path class="skin" d={skin} />
                    <path class="outline" d={edges} />
                </g>
            }
            // Only here are all jumps short, and of one length.
            if *board == Board::CLASSROOM {
                <Badges board={*board} />
            }
            <g>{ for heads.iter().enumerate().map(head) }</g>
        </svg>
    }
}

#[derive(Properties, PartialEq)]
struct HeadProps {
    index: usize,
    at: Point,
    face: AttrValue,
    /// How far its pupils have moved. They are whole numbers, so that it is seldom redrawn.
    gaze: (i8, i8),
    size: f32,
}

#[component]
fn Head(&HeadProps { index, at, ref face, gaze: (across, down), size }: &HeadProps) -> Html {
    html! {
        <use
            href={format!("#snake-face-{face}")}
            style={format!("{};--gaze:{across}px {down}px", snake_colour(index))}
            transform={format!("{} rotate({}) scale({size:.2})", translate(at), across * 3)}
        />
    }
}
