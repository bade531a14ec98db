//! Where each bet lies on the upright table. Where there is room, the stylesheet lays a casino table down.

use std::ops::Range;

use recreo::roulette::casino::{Bet, Group, Pocket, Table};

use crate::games::roulette::model::has_twelve_numbers;

/// A number's cell is this many units each way.
const CELL: i32 = 20;
/// The widths of the boxes to the left of a casino table's numbers.
const HALVES: i32 = 10;
const DOZENS: i32 = 12;

/// A place along one side of the table. A reach is how far a target extends to either side of the line
/// that it lies on. That depends on fingers and not on the table, so the stylesheet sets it.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Place {
    units: i32,
    reaches: i32,
}

type Span = [Place; 2];

fn span(from: i32, to: i32) -> Span {
    [from, to].map(|units| Place { units, reaches: 0 })
}

fn moved([from, to]: Span, [first, second]: [i32; 2]) -> Span {
    [Place { reaches: first, ..from }, Place { reaches: second, ..to }]
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    table: Table,
    across: Span,
    down: Span,
}

/// The top left corner of number 1.
fn origin(table: Table) -> (i32, i32) {
    if has_twelve_numbers(table) { (0, 0) } else { (HALVES + DOZENS, CELL) }
}

/// The width and the height of the numbers, without the zeros.
fn numbers_size(table: Table) -> (i32, i32) {
    let (columns, rows) = table.size();
    (i32::from(columns) * CELL, i32::from(rows) * CELL)
}

/// The columns' boxes below the numbers are as tall as the zeros above them.
pub fn whole_size(table: Table) -> (i32, i32) {
    let ((left, top), (width, height)) = (origin(table), numbers_size(table));
    (left + width, top + height + top)
}

/// Whether `bet` has a box of its own, and doesn't lie on the lines between others.
pub fn has_box(bet: Bet) -> bool {
    bet.size() == 1 || bet.group().is_some()
}

/// The boxes that light up for `bet`: its numbers', and its own.
pub fn boxes_of(bet: Bet) -> impl Iterator<Item = Bet> {
    let is_lit =
        move |other: &Bet| other.pocket().map_or(*other == bet && has_box(bet), |pocket| bet.covers(pocket));
    bet.table().bets().iter().copied().filter(is_lit)
}

/// Whether the box of `group` is below the numbers. The others are at their side.
pub fn is_column(group: Group) -> bool {
    matches!(group, Group::Column1 | Group::Column2 | Group::Column3)
}

impl Area {
    /// The box of `bet`, or the stretch of line or the corner that it lies on. Its chips go in the middle.
    pub fn of(bet: Bet) -> Self {
        let table = bet.table();
        let (across, down) = match bet.group() {
            Some(group) => group_box(bet, group),
            None if bet.pockets().any(|pocket| pocket.number().is_none()) => at_zeros(bet),
            None => among_numbers(bet),
        };
        Self { table, across, down }
    }

    /// Where a tap places `bet`: astride its line, or else its box, less what the lines round it take.
    pub fn target(bet: Bet) -> Self {
        let Self { table, across, down } = Self::of(bet);
        let ((left, top), (width, height)) = (origin(table), numbers_size(table));
        let reach = |span: Span, lines: Range<i32>| {
            let is_a_line = |place: Place| i32::from(lines.contains(&place.units));
            match span {
                [from, to] if from.reaches != 0 || to.reaches != 0 => span,
                [from, to] if from == to => moved(span, [-1, 1]),
                [from, to] => moved(span, [is_a_line(from), -is_a_line(to)]),
            }
        };
        // The table's own rim takes no bets, and nor do the lines between the groups' boxes.
        let (uprights, levels) = (left.max(1)..left + width, top.max(1)..top + height);
        let (uprights, levels) = match bet.group() {
            Some(group) if is_column(group) => (0..0, 0..0),
            Some(_) => (left..left + 1, 0..0),
            None if down[0].units < top => (left + 1..left + width, levels),
            None => (uprights, levels),
        };
        Self { table, across: reach(across, uprights), down: reach(down, levels) }
    }

    /// Its distances from the table's four sides, as custom properties.
    pub fn style(&self) -> String {
        let (width, height) = whole_size(self.table);
        let from_start = |place: Place, whole, way| distance(place.units, place.reaches, whole, way);
        let from_end = |place: Place, whole, way| distance(whole - place.units, -place.reaches, whole, way);
        format!(
            "--top:{};--right:{};--bottom:{};--left:{}",
            from_start(self.down[0], height, "reach"),
            from_end(self.across[1], width, "reach-across"),
            from_end(self.down[1], height, "reach"),
            from_start(self.across[0], width, "reach-across"),
        )
    }

    /// Its left, right, top and bottom, where a cell is this wide and tall, and a reach this long.
    fn sides(&self, (across, down): (f32, f32), reach: f32) -> [f32; 4] {
        let at =
            |place: Place, cell: f32| place.units as f32 * cell / CELL as f32 + place.reaches as f32 * reach;
        [
            at(self.across[0], across),
            at(self.across[1], across),
            at(self.down[0], down),
            at(self.down[1], down),
        ]
    }

    /// Its left, top, width and height in the units of [`whole_size`], on the upright table or on one that lies down.
    pub fn rectangle(&self, is_lying: bool) -> [f32; 4] {
        let cell = CELL as f32;
        let [left, right, top, bottom] = self.sides((cell, cell), cell / 8.0);
        if is_lying {
            [top, whole_size(self.table).0 as f32 - right, bottom - top, right - left]
        } else {
            [left, top, right - left, bottom - top]
        }
    }
}

fn distance(units: i32, reaches: i32, whole: i32, reach: &str) -> String {
    format!("calc({units}00% / {whole} + {reaches} * var(--{reach}))")
}

/// The first and the last cell that `bet` covers, as columns and rows.
fn corners(bet: Bet) -> [(i32, i32); 2] {
    let cells: Vec<_> = bet.pockets().filter_map(Pocket::cell).collect();
    [cells.first(), cells.last()].map(|cell| cell.map_or((0, 0), |&(x, y)| (x.into(), y.into())))
}

/// One cell, the line between two, or for a whole row of three the line before it.
fn over_cells(start: i32, first: i32, last: i32) -> Span {
    let line = |cell| start + cell * CELL;
    match last - first {
        0 => span(line(first), line(first + 1)),
        1 => span(line(last), line(last)),
        _ => span(line(first), line(first)),
    }
}

fn among_numbers(bet: Bet) -> (Span, Span) {
    let ((left, top), [first, last]) = (origin(bet.table()), corners(bet));
    (over_cells(left, first.0, last.0), over_cells(top, first.1, last.1))
}

fn at_zeros(bet: Bet) -> (Span, Span) {
    let table = bet.table();
    let ((left, top), (width, _)) = (origin(table), numbers_size(table));
    let (middle, right) = (left + width / 2, left + width);
    let (boxes, line) = (span(0, top), span(top, top));
    // Two zeros meet over the 2, and five bets share that stretch of line. With a reach of an eighth of a cell, the
    // outer two lie on its corners.
    let near_middle = |from| moved(span(middle, middle), [from, from + 2]);
    match (table.zeros(), bet.to_string().as_str()) {
        (1, "0") => (span(left, right), boxes),
        (2, "0") => (span(left, middle), boxes),
        (2, "00") => (span(middle, right), boxes),
        (2, "0-00") => (span(middle, middle), boxes),
        (2, "0-1") => (moved(span(left, middle), [1, -5]), line),
        (2, "0-1-2") => (near_middle(-5), line),
        (2, "0-2") => (near_middle(-3), line),
        (2, "0-00-2") => (near_middle(-1), line),
        (2, "00-2") => (near_middle(1), line),
        (2, "00-2-3") => (near_middle(3), line),
        (2, "00-3") => (moved(span(middle, right), [5, 0]), line),
        _ => (among_numbers(bet).0, line),
    }
}

fn group_box(bet: Bet, group: Group) -> (Span, Span) {
    use Group::{Black, Even, High, Low, Odd, Red};
    let ((left, top), (_, height), [first, last]) =
        (origin(bet.table()), numbers_size(bet.table()), corners(bet));
    let rows = |first, count| span(top + first * CELL, top + (first + count) * CELL);
    match [Low, Even, Red, Black, Odd, High].into_iter().zip(0..).find(|&(half, _)| half == group) {
        Some((_, place)) => (span(0, HALVES), rows(place * 2, 2)),
        None if is_column(group) => {
            (over_cells(left, first.0, last.0), span(top + height, top + height + CELL))
        }
        None => (span(HALVES, left), rows(first.1, last.1 - first.1 + 1)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chips_lie_on_the_number_the_line_or_the_corner() {
        let centre = |table: Table, bet| {
            let [left, right, top, bottom] = Area::of(table.read_bet(bet).unwrap()).sides((80.0, 80.0), 10.0);
            [(left + right) / 2.0, (top + bottom) / 2.0].map(|pixels| pixels as i32)
        };
        let house = ["1", "7", "7-8", "3-7"].map(|bet| centre(Table::House, bet));
        assert_eq!(house, [[40, 40], [200, 120], [240, 120], [200, 80]]);
        // Number 1 begins at (88, 80).
        let european = ["1", "1-2-4-5", "4-5-6", "1-2-3-4-5-6", "0-2-3", "0-1-2-3", "column2", "dozen2"];
        let expected =
            [[128, 120], [168, 160], [88, 200], [88, 160], [248, 80], [88, 80], [208, 1080], [64, 560]];
        assert_eq!(european.map(|bet| centre(Table::European, bet)), expected);
        let american = ["0-00", "0-1-2", "0-00-2", "00-2-3"].map(|bet| centre(Table::American, bet));
        assert_eq!(american, [[208, 40], [168, 80], [208, 80], [248, 80]]);
    }

    #[test]
    fn no_two_targets_overlap_and_none_is_too_small() {
        for &table in Table::ALL {
            let (cell, reach) =
                if has_twelve_numbers(table) { ((88.0, 88.0), 22.0) } else { ((64.1, 48.0), 12.0) };
            let targets: Vec<_> =
                table.bets().iter().map(|&bet| (bet, Area::target(bet).sides(cell, reach))).collect();
            for (index, (bet, a)) in targets.iter().enumerate() {
                assert!((a[1] - a[0]).min(a[3] - a[2]) >= 2.0 * reach, "{bet}");
                for (other, b) in &targets[..index] {
                    assert!(
                        a[0] >= b[1] || b[0] >= a[1] || a[2] >= b[3] || b[2] >= a[3],
                        "{bet} and {other}"
                    );
                }
            }
        }
    }
}
