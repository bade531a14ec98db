//! Where bets and pockets lie.

use recreo::roulette::{Bet, Number};

/// A cell's side. At 360 px, a unit is a pixel.
const CELL: u32 = 88;

/// Clockwise from the top, red and black in turn.
const WHEEL: [u8; Number::COUNT as usize] = [1, 7, 11, 2, 8, 12, 3, 5, 9, 4, 6, 10];

/// Red and black make a chequerboard of the table.
pub fn colour(number: Number) -> &'static str {
    let (column, row) = number.cell();
    if (column + row).is_multiple_of(2) { "red" } else { "black" }
}

/// A bet's place on a lattice of half cells: numbers at even places, and edges between them.
pub fn lattice(bet: Bet) -> (u32, u32) {
    let (low, high) = bet.numbers();
    (u32::from(low.cell().0 + high.cell().0), u32::from(low.cell().1 + high.cell().1))
}

/// How many cells lie above, to the right of, below and to the left of a bet's own.
pub fn cells_around(bet: Bet) -> [u8; 4] {
    const LAST_CELL: (u8, u8) = (3, 2);
    let (low, high) = bet.numbers();
    let ((left, top), (right, bottom)) = (low.cell(), high.cell());
    [top, LAST_CELL.0 - right, LAST_CELL.1 - bottom, left]
}

/// The middle of a number, or of the edge that two share.
pub fn centre(bet: Bet) -> (u32, u32) {
    let (x, y) = lattice(bet);
    ((x + 1) * CELL / 2, (y + 1) * CELL / 2)
}

/// Degrees clockwise from the top of the wheel.
pub fn angle(pocket: Number) -> usize {
    WHEEL.iter().position(|&number| number == pocket.get()).unwrap_or(0) * 360 / WHEEL.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chips_lie_on_the_number_or_on_the_line() {
        let centres = ["1", "7", "7-8", "3-7"].map(|bet| centre(bet.parse().unwrap()));
        assert_eq!(centres, [(44, 44), (220, 132), (264, 132), (220, 88)]);
    }

    #[test]
    fn a_pair_spans_both_of_its_cells() {
        let margins = ["1", "7-8", "3-7"].map(|bet| cells_around(bet.parse().unwrap()));
        assert_eq!(margins, [[0, 3, 2, 0], [1, 0, 1, 2], [0, 1, 1, 2]]);
    }

    #[test]
    fn each_pocket_has_its_own_place_and_colours_alternate() {
        let mut angles: Vec<usize> = Number::all().map(angle).collect();
        angles.sort_unstable();
        assert_eq!(angles, [0, 30, 60, 90, 120, 150, 180, 210, 240, 270, 300, 330]);
        assert!(Number::all().all(|pocket| (colour(pocket) == "red") == angle(pocket).is_multiple_of(60)));
    }
}
