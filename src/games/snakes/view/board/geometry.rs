//! Where squares and jumps lie. A square is 100 units, and the top left of the squares is the origin.

use std::f32::consts::PI;

use recreo::snakes::{Board, Jump};

use crate::games::snakes::model::cell;

pub type Point = (f32, f32);

pub const CELL: f32 = 100.0;
/// The heights of the lawn below the squares, where tokens start, and of the sky above, past the goal.
pub const LAWN: f32 = 78.0;
pub const SKY: f32 = 66.0;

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

/// The middle line of a ladder or a snake: a wave about the line between its ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Track {
    pub ends: [Point; 2],
    /// How far the first bend goes to the traveller's right.
    sway: f32,
    bends: f32,
}

impl Track {
    /// Within one row, a ladder arches over the top of the squares and a snake lies along the bottom.
    pub fn of(board: &Board, jump: Jump) -> Self {
        let row = |square| cell(board, square).1;
        let (is_ladder, is_level) = (jump.to > jump.from, row(jump.from) == row(jump.to));
        let [from, to] = match (is_ladder, is_level) {
            (true, true) => [(56.0, 46.0), (56.0, 46.0)],
            (true, false) => [(62.0, 70.0), (62.0, 46.0)],
            (false, true) => [(54.0, 78.0), (50.0, 78.0)],
            (false, false) => [(56.0, 72.0), (46.0, 80.0)],
        };
        let straight = Self {
            ends: [within(board, jump.from, from), within(board, jump.to, to)],
            sway: 0.0,
            bends: 1.0,
        };
        let upwards = if straight.ends[1].0 > straight.ends[0].0 { -1.0 } else { 1.0 };
        let bends = |bend_length: f32| (straight.length() / bend_length).round().max(2.0);
        let overlaps = |other: &&Jump| {
            (other.to > other.from) == is_ladder
                && [other.from, other.to].into_iter().all(|end| row(end) == row(jump.from))
                && other.from < jump.from
                && other.from.max(other.to) >= jump.from.min(jump.to)
        };
        // Two of a kind that share a stretch of one row bend differently.
        let nudge = (board.jumps().iter().filter(overlaps).count() % 2) as f32;
        match (is_ladder, is_level) {
            (true, true) => {
                Self { sway: upwards * ((straight.length() / 5.0).min(48.0) + 26.0 * nudge), ..straight }
            }
            (true, false) => straight,
            (false, true) => Self { sway: upwards * (15.0 * nudge - 7.0), bends: bends(70.0), ..straight },
            (false, false) => Self { sway: upwards * 19.0, bends: bends(95.0), ..straight },
        }
    }

    /// In a straight line from end to end.
    pub fn length(&self) -> f32 {
        let [from, to] = self.ends;
        (to.0 - from.0).hypot(to.1 - from.1)
    }

    /// The point at `share` of the way.
    pub fn at(&self, share: f32) -> Point {
        let [from, to] = self.ends;
        let (x, y) = between(from, to, share);
        let swing = self.sway * (PI * self.bends * share).sin() / self.length();
        (x - (to.1 - from.1) * swing, y + (to.0 - from.0) * swing)
    }

    /// The point that is `aside` from that one, to the traveller's right.
    pub fn beside(&self, share: f32, aside: f32) -> Point {
        let ((x, y), ahead) = (self.at(share), self.at(share + 0.001));
        let (across, down) = (ahead.0 - x, ahead.1 - y);
        let scale = aside / across.hypot(down);
        (x - down * scale, y + across * scale)
    }

    /// As a ladder, how many it has.
    pub fn rungs(&self) -> u16 {
        (self.length() / 32.0) as u16
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BOARD: &Board = &Board::CLASSROOM;

    #[test]
    fn every_jump_starts_and_ends_on_its_squares() {
        for board in [BOARD, &Board::CLASSIC, &Board::LITTLE] {
            for jump in board.jumps() {
                let ends = [0.0, 1.0].map(|share| Track::of(board, jump).at(share));
                let cells = ends.map(|(x, y)| ((x / CELL) as u32, (y / CELL) as u32));
                assert_eq!(cells, [cell(board, jump.from), cell(board, jump.to)]);
            }
        }
    }

    #[test]
    fn a_bridge_keeps_above_the_snake_in_its_row() {
        let points = |from, to| {
            (0..=50_u8).map(move |step| Track::of(BOARD, Jump { from, to }).at(f32::from(step) / 50.0))
        };
        for (bridge, snake) in [((4, 7), (8, 5)), ((34, 37), (38, 35))] {
            for (x, y) in points(bridge.0, bridge.1) {
                assert!(
                    points(snake.0, snake.1)
                        .all(|other| other.1 > y && (other.0 - x).hypot(other.1 - y) > 25.0)
                );
            }
        }
    }
}
