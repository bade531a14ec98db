//! Where squares, jumps and tokens lie. A square is 100 units, and the board's top left is the origin.

use recreo::snakes::{Board, Jump};

pub type Point = (i32, i32);

pub const CELL: i32 = 100;
/// The height of the strips below and above the board, gap included.
pub const STRIP: i32 = 76;
/// As far past the goal as one roll can go.
const FINISH_SLOTS: u32 = 5;

pub fn width(board: &Board) -> i32 {
    board.side() as i32 * CELL
}

/// Column and row from the top left. 1 is at the bottom left, and the rows wind back and forth.
pub fn cell(board: &Board, square: u32) -> Point {
    let (side, index) = (board.side() as i32, square as i32 - 1);
    let (row, along) = (index / side, index % side);
    (if row % 2 == 0 { along } else { side - 1 - along }, side - 1 - row)
}

pub fn corner(board: &Board, square: u32) -> Point {
    let (column, row) = cell(board, square);
    (column * CELL, row * CELL)
}

/// A jump's two ends. The top of a square is left to its number. Within one row, ladders keep to the
/// middle band and snakes to the bottom one; between rows, they keep to opposite sides of a square.
pub fn ends(board: &Board, jump: Jump) -> [Point; 2] {
    let (from, to) = (corner(board, jump.from), corner(board, jump.to));
    let is_ladder = jump.to > jump.from;
    if from.1 != to.1 {
        let (x, y) = if is_ladder { (68, 62) } else { (36, 68) };
        return [(from.0 + x, from.1 + y), (to.0 + x, to.1 + y)];
    }
    let reach = if to.0 > from.0 { 12 } else { -12 };
    let overlaps = |other: &&Jump| {
        (other.to > other.from) == is_ladder
            && [other.from, other.to].iter().all(|&end| corner(board, end).1 == from.1)
            && other.from < jump.from
            && other.from.max(other.to) >= jump.from.min(jump.to)
    };
    let nudge = [0, 9, -9][board.jumps().iter().filter(overlaps).count() % 3];
    let y = from.1 + nudge + if is_ladder { 52 } else { 82 };
    [(from.0 + CELL / 2 - reach, y), (to.0 + CELL / 2 + reach, y)]
}

/// The numbers of the finishing strip's slots. Once a token is beyond the usual ones, only those in use.
pub fn finish_numbers(board: &Board, positions: &[u32]) -> Vec<u32> {
    let goal = board.goal();
    if positions.iter().all(|&position| position <= goal + FINISH_SLOTS) {
        return (goal + 1..=goal + FINISH_SLOTS).collect();
    }
    let next_after = |last: &u32| positions.iter().copied().filter(|position| position > last).min();
    std::iter::successors(next_after(&goal), next_after).collect()
}

/// The left edge and the width of a slot. The strip goes on from the goal, as one more row would.
pub fn finish_slot(board: &Board, slot: usize) -> (i32, i32) {
    let slot_width = (width(board) / FINISH_SLOTS as i32).min(CELL * 6 / 5);
    let along = slot as i32 * slot_width;
    (if board.side().is_multiple_of(2) { along } else { width(board) - slot_width - along }, slot_width)
}

/// A token's centre and size. Tokens on one square shrink and spread out, so that all stay visible.
pub fn token(board: &Board, positions: &[u32], seat: usize) -> (Point, i32) {
    let position = positions[seat];
    if position == 0 {
        return ((180 + seat as i32 * 62, width(board) + STRIP / 2 + 3), 58);
    }
    let sharing = positions.iter().filter(|&&other| other == position).count();
    let rank = positions[..seat].iter().filter(|&&other| other == position).count() as i32;
    let (column, row) = (rank % 2 * 2 - 1, rank / 2 * 2 - 1);
    if let Some(slot) = finish_numbers(board, positions).iter().position(|&number| number == position) {
        let (left, slot_width) = finish_slot(board, slot);
        let (x, y) = (left + slot_width - 38, -STRIP / 2 - 3);
        return if sharing == 1 { ((x + 4, y), 56) } else { ((x + column * 18, y + row * 17), 35) };
    }
    let (x, y) = corner(board, position);
    match sharing {
        1 => ((x + 52, y + 66), 64),
        2 => ((x + 50 + column * 24, y + 67), 50),
        _ => ((x + 50 + column * 24, y + 67 + row * 17), 42),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BOARD: &Board = &Board::CLASSROOM;

    #[test]
    fn rows_wind_up_from_the_bottom_left() {
        let cells = [1, 8, 9, 16, 17, 64].map(|square| cell(BOARD, square));
        assert_eq!(cells, [(0, 7), (7, 7), (7, 6), (0, 6), (0, 5), (0, 0)]);
    }

    #[test]
    fn every_jump_starts_and_ends_on_its_squares() {
        for board in [BOARD, &Board::CLASSIC] {
            for jump in board.jumps() {
                let cells = ends(board, jump).map(|(x, y)| (x / CELL, y / CELL));
                assert_eq!(cells, [cell(board, jump.from), cell(board, jump.to)]);
            }
        }
    }

    #[test]
    fn a_ladder_and_a_snake_in_one_row_keep_apart() {
        let (ladder, snake) = (ends(BOARD, Jump { from: 4, to: 7 }), ends(BOARD, Jump { from: 8, to: 5 }));
        assert!(snake[0].1 - ladder[0].1 >= 30);
    }

    #[test]
    fn tokens_that_share_a_position_stay_apart() {
        for position in [0, 12, 66, 98] {
            let spots = [0, 1, 2, 3].map(|seat| token(BOARD, &[position; 4], seat));
            for (index, &((x, y), size)) in spots.iter().enumerate() {
                let is_clear = |&((other_x, other_y), _): &(Point, i32)| {
                    (x - other_x).abs().max((y - other_y).abs()) * 5 >= size * 4
                };
                assert!(spots[..index].iter().all(is_clear), "{position}");
            }
        }
        assert_eq!(finish_numbers(BOARD, &[98, 3, 68, 98]), [68, 98]);
    }
}
