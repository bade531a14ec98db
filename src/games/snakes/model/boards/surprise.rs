//! A board drawn at random, for a game of a chosen length.

use rand::{Rng, RngExt};
use recreo::snakes::{Board, Forecast, Jump};

use super::cell;
use crate::games::snakes::model::RulesChoice;

/// How far the exact mean length may be from the one asked for, as a share of it.
const TOLERANCE: f64 = 0.05;
/// The least distance between two jumps, in squares, so that no snake touches its neighbour.
const CLEARANCE: f64 = 0.9;
/// Jumps that are tried before a crowded board is given up.
const ATTEMPTS: usize = 2_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Length {
    Short,
    Medium,
    Long,
}

impl Length {
    pub const ALL: [Self; 3] = [Self::Short, Self::Medium, Self::Long];

    /// In a game between two players.
    pub fn rounds(self) -> u8 {
        match self {
            Self::Short => 8,
            Self::Medium => 15,
            Self::Long => 30,
        }
    }

    /// Its value in links.
    pub fn code(self) -> &'static str {
        match self {
            Self::Short => "8",
            Self::Medium => "15",
            Self::Long => "30",
        }
    }

    /// The side of the board, and how many ladders it has. There are as many snakes.
    fn side_and_ladders(self) -> (u32, usize) {
        match self {
            Self::Short => (6, 3),
            Self::Medium => (8, 4),
            Self::Long => (10, 6),
        }
    }
}

/// Draws boards until the exact odds of one give a game of about `length`.
pub fn draw(length: Length, rng: &mut impl Rng) -> Board {
    let has_length = |&board: &Board| {
        RulesChoice { board, ..RulesChoice::default() }.rules().is_ok_and(|rules| {
            let mean = Forecast::compute(&rules.into()).mean_rounds();
            (mean / f64::from(length.rounds()) - 1.0).abs() <= TOLERANCE
        })
    };
    loop {
        if let Some(board) = scatter(length, rng).filter(has_length) {
            return board;
        }
    }
}

/// Ladders and snakes in turn, each clear of the others. None touches the first square or the goal.
fn scatter(length: Length, rng: &mut impl Rng) -> Option<Board> {
    let (side, ladders) = length.side_and_ladders();
    let empty = Board::new(side, &[]).ok()?;
    let (mut jumps, mut lines) = (Vec::new(), Vec::new());
    for _ in 0..ATTEMPTS {
        let [from, to] = [(); 2].map(|()| rng.random_range(2..empty.goal()));
        let line = [from, to].map(|square| cell(&empty, square)).map(|(x, y)| (f64::from(x), f64::from(y)));
        let (across, down) = ((line[0].0 - line[1].0).abs(), (line[0].1 - line[1].1).abs());
        let is_shapely = across <= down && across + down >= 2.0 && down <= f64::from(side / 2);
        let is_due = (to > from) == jumps.len().is_multiple_of(2);
        if is_shapely && is_due && lines.iter().all(|&other| gap(line, other) >= CLEARANCE) {
            jumps.push(Jump { from, to });
            lines.push(line);
        }
        if jumps.len() == 2 * ladders {
            return Board::new(side, &jumps).ok();
        }
    }
    None
}

type Point = (f64, f64);
type Segment = [Point; 2];

/// The least distance between two lines: 0 if they cross.
fn gap(one: Segment, other: Segment) -> f64 {
    let straddles = |[a, b]: Segment, ends: Segment| {
        let [first, second] = ends.map(|(x, y)| (b.0 - a.0) * (y - a.1) - (b.1 - a.1) * (x - a.0));
        first * second < 0.0
    };
    if straddles(one, other) && straddles(other, one) {
        return 0.0;
    }
    let distances = [one.map(|end| distance(end, other)), other.map(|end| distance(end, one))];
    distances.into_iter().flatten().fold(f64::INFINITY, f64::min)
}

fn distance((x, y): Point, [a, b]: Segment) -> f64 {
    let (across, down) = (b.0 - a.0, b.1 - a.1);
    let along = (((x - a.0) * across + (y - a.1) * down) / (across * across + down * down)).clamp(0.0, 1.0);
    (a.0 + along * across - x).hypot(a.1 + along * down - y)
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::SmallRng;
    use recreo::snakes::Simulation;

    use super::*;

    /// A hundred points along a jump.
    fn points(board: &Board, jump: Jump) -> Vec<Point> {
        let [from, to] = [jump.from, jump.to].map(|square| cell(board, square));
        let between = |a: u32, b: u32, step: u32| f64::from(a * (100 - step) + b * step) / 100.0;
        (0..=100).map(|step| (between(from.0, to.0, step), between(from.1, to.1, step))).collect()
    }

    #[test]
    fn a_surprise_board_has_its_length_and_no_jumps_that_cross() {
        for (length, rounds) in Length::ALL.into_iter().zip([8.0, 15.0, 30.0]) {
            let boards: Vec<_> =
                (0..8).map(|seed| draw(length, &mut SmallRng::seed_from_u64(seed))).collect();
            for (index, &board) in boards.iter().enumerate() {
                assert!(!boards[..index].contains(&board));
                let rules = RulesChoice { board, ..RulesChoice::default() }.rules().unwrap();
                let mut games = Simulation::new(rules, 1, 5_000);
                while !games.advance(9_999) {}
                assert!((games.mean_rounds().unwrap().value / rounds - 1.0).abs() < 0.08, "{board}");

                let jumps: Vec<_> = board.jumps().into_iter().map(|jump| points(&board, jump)).collect();
                for (index, jump) in jumps.iter().enumerate() {
                    let is_clear = |&(x, y): &Point| jump.iter().all(|(a, b)| (x - a).hypot(y - b) > 0.85);
                    assert!(jumps[..index].iter().flatten().all(is_clear), "{board}");
                }
            }
        }
    }
}
