//! Where squares lie. A square is 100 units, and the top left of the squares is the origin.

use recreo::snakes::Board;

use crate::games::snakes::model::cell;

pub type Point = (f32, f32);

pub const CELL: f32 = 100.0;
/// The heights of the lawn below the squares, where tokens start, and of the sky above, past the goal.
/// They include the frame.
pub const LAWN: f32 = 84.0;
pub const SKY: f32 = 62.0;

pub fn width(board: &Board) -> f32 {
    board.side() as f32 * CELL
}

/// The point that lies `(x, y)` into a square.
pub fn within(board: &Board, square: u32, (x, y): Point) -> Point {
    let (column, row) = cell(board, square);
    (column as f32 * CELL + x, row as f32 * CELL + y)
}

pub fn between(from: Point, to: Point, share: f32) -> Point {
    (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
}

pub fn distance(from: Point, to: Point) -> f32 {
    (to.0 - from.0).hypot(to.1 - from.1)
}

pub fn translate((x, y): Point) -> String {
    format!("translate({x:.1} {y:.1})")
}
