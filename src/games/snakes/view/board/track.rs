use recreo::snakes::{Board, Jump};

use super::geometry::{Point, between, distance};
use super::routes::route;

/// The middle line of a ladder or a snake.
#[derive(Clone, Debug, PartialEq)]
pub struct Track {
    /// Each point, and how far along the line it is.
    points: Vec<(Point, f32)>,
}

impl Track {
    pub fn of(board: &Board, jump: Jump) -> Self {
        let smooth = (0..3).fold(route(board, jump), |points, _| cut_corners(&points));
        let measure = |last: &mut (Point, f32), &point| {
            *last = (point, last.1 + distance(last.0, point));
            Some(*last)
        };
        Self { points: smooth.iter().scan((smooth[0], 0.0), measure).collect() }
    }

    pub fn length(&self) -> f32 {
        self.points[self.points.len() - 1].1
    }

    /// The point at `share` of the way.
    pub fn at(&self, share: f32) -> Point {
        let along = share * self.length();
        let next =
            self.points.partition_point(|&(_, reached)| reached < along).clamp(1, self.points.len() - 1);
        let ((from, start), (to, end)) = (self.points[next - 1], self.points[next]);
        between(from, to, (along - start) / (end - start))
    }

    /// The way that it heads there, as a step of length 1.
    pub fn heading(&self, share: f32) -> Point {
        let [behind, ahead] = [-6.0, 6.0].map(|offset| self.at(share + offset / self.length()));
        let length = distance(behind, ahead);
        ((ahead.0 - behind.0) / length, (ahead.1 - behind.1) / length)
    }

    /// The point that is `aside` from that one, to the traveller's right.
    pub fn beside(&self, share: f32, aside: f32) -> Point {
        let ((x, y), (across, down)) = (self.at(share), self.heading(share));
        (x - down * aside, y + across * aside)
    }

    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.points.iter().map(|&(point, _)| point)
    }

    /// As a ladder, how many it has.
    pub fn rungs(&self) -> u16 {
        (self.length() / 32.0) as u16
    }
}

/// One step of Chaikin's smoothing, which keeps the ends.
fn cut_corners(points: &[Point]) -> Vec<Point> {
    let inner = points.windows(2).flat_map(|pair| [0.25, 0.75].map(|share| between(pair[0], pair[1], share)));
    points.first().copied().into_iter().chain(inner).chain(points.last().copied()).collect()
}

#[cfg(test)]
mod tests {
    use super::super::geometry::CELL;
    use super::super::routes::is_level;
    use super::super::shapes::{HALF_SNAKE, RAILING};
    use super::*;
    use crate::games::snakes::model::cell;

    #[test]
    fn every_jump_starts_and_ends_on_its_squares() {
        let custom = "8:4-6,7-5,20-3,10-60".parse().unwrap();
        for board in [&Board::CLASSROOM, &Board::CLASSIC, &Board::LITTLE, &custom] {
            for jump in board.jumps() {
                let ends = [0.0, 1.0].map(|share| Track::of(board, jump).at(share));
                let cells = ends.map(|(x, y)| ((x / CELL) as u32, (y / CELL) as u32));
                assert_eq!(cells, [cell(board, jump.from), cell(board, jump.to)]);
            }
        }
    }

    #[test]
    fn no_two_jumps_of_the_default_board_touch() {
        let board = &Board::CLASSROOM;
        // Discs that cover a jump: its points, and how wide it is at each.
        let discs = |&jump: &Jump| -> Vec<(Point, f32)> {
            let (track, shares) = (Track::of(board, jump), (0..=100_u8).map(|step| f32::from(step) / 100.0));
            let discs_at = |share| match track.at(share) {
                point if jump.to < jump.from => vec![(point, HALF_SNAKE * (5.0 - 5.0 * share).min(1.0))],
                (x, y) if is_level(board, jump) => vec![((x, y), 9.0), ((x, y - RAILING), 5.0)],
                point => vec![(point, 20.0)],
            };
            shares.flat_map(discs_at).collect()
        };
        let jumps = board.jumps();
        for (index, jump) in jumps.iter().enumerate() {
            for other in &jumps[..index] {
                let theirs = discs(other);
                let is_clear = |&(at, radius): &(Point, f32)| {
                    theirs.iter().all(|&(to, its)| distance(at, to) > radius + its)
                };
                assert!(discs(jump).iter().all(is_clear), "{jump:?} and {other:?}");
            }
        }
    }
}
