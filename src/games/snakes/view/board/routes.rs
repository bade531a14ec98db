//! The way that each jump takes across its board, as points that its curve is drawn through or near.

use std::f32::consts::PI;

use recreo::snakes::{Board, Jump};

use super::geometry::{Point, between, distance, within};
use crate::games::snakes::model::cell;

/// The two squares of a jump, and its points.
type DrawnRoute = ((u32, u32), &'static [(i16, i16)]);

/// The default board's jumps are short and crowded, so each has a way of its own that keeps clear of the others.
/// Any 8×8 board that has one of them draws it so.
#[rustfmt::skip]
const DRAWN: [DrawnRoute; 10] = [
    ((4, 7), &[(356, 786), (420, 748), (500, 738), (580, 742), (640, 764)]),
    ((9, 12), &[(745, 688), (680, 660), (600, 652), (520, 660), (452, 688)]),
    ((29, 32), &[(345, 488), (280, 460), (200, 452), (120, 460), (52, 488)]),
    ((34, 37), &[(156, 384), (220, 350), (300, 340), (380, 348), (444, 376)]),
    ((46, 49), &[(246, 276), (140, 284), (70, 262), (66, 158)]),
    ((8, 5), &[
        (758, 774), (754, 832), (690, 842), (640, 812), (590, 778), (548, 806), (552, 862),
        (608, 866), (622, 820), (560, 780), (500, 812), (446, 812), (432, 784), (456, 772),
    ]),
    ((19, 16), &[
        (260, 574), (268, 650), (200, 700), (140, 668), (132, 580), (180, 546), (216, 596),
        (180, 656), (116, 692), (50, 692), (38, 660), (62, 650),
    ]),
    ((38, 35), &[
        (560, 372), (598, 420), (590, 488), (510, 498), (468, 450), (486, 388), (552, 400),
        (544, 462), (452, 478), (420, 416), (360, 398), (300, 408), (256, 402), (256, 378),
    ]),
    ((50, 47), &[
        (152, 168), (196, 178), (284, 188), (322, 124), (266, 86), (228, 126), (226, 172),
        (186, 200), (192, 244), (152, 250), (150, 222),
    ]),
    ((60, 57), &[
        (460, 72), (480, 112), (570, 104), (612, 46), (576, -12), (528, 30), (552, 86),
        (640, 98), (684, 54), (740, 44), (780, 72), (758, 92), (740, 76),
    ]),
];

/// Whether a jump starts and ends in one row.
pub fn is_level(board: &Board, jump: Jump) -> bool {
    cell(board, jump.from).1 == cell(board, jump.to).1
}

pub fn route(board: &Board, jump: Jump) -> Vec<Point> {
    let drawn = DRAWN
        .iter()
        .find(|(ends, _)| board.side() == Board::CLASSROOM.side() && *ends == (jump.from, jump.to));
    drawn.map_or_else(
        || wave(board, jump),
        |(_, points)| points.iter().map(|&(x, y)| (x.into(), y.into())).collect(),
    )
}

/// A wave about the line between the ends. Within one row, a bridge arches over the squares and a snake lies below.
fn wave(board: &Board, jump: Jump) -> Vec<Point> {
    const POINTS_A_BEND: u16 = 4;
    let (is_ladder, is_in_row) = (jump.to > jump.from, is_level(board, jump));
    let [from, to] = match (is_ladder, is_in_row) {
        (true, true) => [(54.0, 70.0), (54.0, 70.0)],
        (true, false) => [(62.0, 70.0), (62.0, 46.0)],
        (false, true) => [(54.0, 78.0), (50.0, 82.0)],
        (false, false) => [(58.0, 72.0), (50.0, 80.0)],
    };
    let (from, to) = (within(board, jump.from, from), within(board, jump.to, to));
    let (length, upwards) = (distance(from, to), if to.0 > from.0 { -1.0 } else { 1.0 });
    let overlaps = |other: &&Jump| {
        (other.to > other.from) == is_ladder
            && [other.from, other.to].into_iter().all(|end| cell(board, end).1 == cell(board, jump.from).1)
            && other.from < jump.from
            && other.from.max(other.to) >= jump.from.min(jump.to)
    };
    // Two of a kind that share a stretch of one row bend differently.
    let nudge = (board.jumps().iter().filter(overlaps).count() % 2) as f32;
    let bends = |bend_length: f32| (length / bend_length).round().max(2.0);
    let (sway, bends) = match (is_ladder, is_in_row) {
        (true, true) => ((length / 6.0).min(40.0) + 26.0 * nudge, 1.0),
        (true, false) => (0.0, 1.0),
        (false, true) => (30.0 * nudge - 15.0, bends(75.0)),
        (false, false) => (28.0, bends(100.0)),
    };
    let steps = bends as u16 * POINTS_A_BEND;
    let point = |step| {
        let share = f32::from(step) / f32::from(steps);
        let ((x, y), swing) =
            (between(from, to, share), upwards * sway * (PI * bends * share).sin() / length);
        (x - (to.1 - from.1) * swing, y + (to.0 - from.0) * swing)
    };
    (0..=steps).map(point).collect()
}
