use recreo::snakes::Board;

/// A square's column and row, from the top left. 1 is at the bottom left, and the rows wind back and forth.
pub fn cell(board: &Board, square: u32) -> (u32, u32) {
    let (side, index) = (board.side(), square - 1);
    let (row, along) = (index / side, index % side);
    (if row % 2 == 0 { along } else { side - 1 - along }, side - 1 - row)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_wind_up_from_the_bottom_left() {
        let cells = [1, 8, 9, 16, 17, 64].map(|square| cell(&Board::CLASSROOM, square));
        assert_eq!(cells, [(0, 7), (7, 7), (7, 6), (0, 6), (0, 5), (0, 0)]);
    }
}
