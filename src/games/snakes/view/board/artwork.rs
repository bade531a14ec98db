//! The parts of a board that never move.

use recreo::snakes::Board;
use yew::prelude::*;

use super::geometry::{self, CELL, distance, translate, within};
use super::jumps::Jumps;
use super::track::Track;
use crate::games::snakes::model::cell;

const TILE_COLOURS: [&str; 4] = ["a", "b", "c", "d"];
/// In assets/garden.svg.
const DOODLES: [&str; 6] = ["ladybird", "daisies", "butterfly", "toadstool", "bee", "snail"];

#[derive(Properties, PartialEq)]
pub struct ArtworkProps {
    pub board: Board,
    #[prop_or_default]
    pub heat: Vec<u8>,
}

#[component]
pub fn Artwork(ArtworkProps { board, heat }: &ArtworkProps) -> Html {
    let hedges = AttrValue::from(hedges(board));
    html! {
        <>
            for square in 1..=board.goal() {
                <use
                    href="#tile"
                    class={tile_classes(board, square)}
                    style={heat.get(square as usize - 1).map(|level| format!("--level:{level}%"))}
                    transform={translate(within(board, square, (0.0, 0.0)))}
                />
            }
            <g class="hedges">
                for _ in 0..4 {
                    <path d={&hedges} />
                }
            </g>
            if heat.is_empty() {
                for (at, doodle) in doodle_places(board).into_iter().zip(DOODLES.iter().cycle()) {
                    <use href={format!("#{doodle}")} transform={translate(at)} />
                }
            }
            <Jumps board={*board} />
            <use href="#goal" transform={translate(within(board, board.goal(), (0.0, 0.0)))} />
        </>
    }
}

pub fn tile_classes(board: &Board, square: u32) -> Classes {
    let (column, row) = cell(board, square);
    let colour = TILE_COLOURS[(column + 2 * row) as usize % TILE_COLOURS.len()];
    classes!("tile", if square == board.goal() { "goal" } else { colour })
}

/// One between each two rows, with a gap where the path turns.
fn hedges(board: &Board) -> String {
    let (side, length) = (board.side(), geometry::width(board) - CELL - 8.0);
    let above_row = |row: u32| {
        let left = if row.is_multiple_of(2) { 4.0 } else { CELL + 4.0 };
        format!("M{left} {}h{length}", (side - 1 - row) as f32 * CELL - 2.0)
    };
    (0..side - 1).map(above_row).collect()
}

/// Places on the squares that are well clear of the jumps, and of one another.
fn doodle_places(board: &Board) -> Vec<geometry::Point> {
    let tracks: Vec<_> = board.jumps().into_iter().map(|jump| Track::of(board, jump)).collect();
    let mut places = Vec::new();
    for square in 2..board.goal() {
        let at = within(board, square, (64.0, 66.0));
        let is_clear = tracks.iter().flat_map(Track::points).all(|point| distance(at, point) > 0.62 * CELL);
        if is_clear && places.iter().all(|&other| distance(at, other) > 1.5 * CELL) {
            places.push(at);
        }
    }
    places
}
