//! The outlines of ladders and snakes along any track, as SVG path data.

use super::geometry::{Point, Track};

/// The length of each straight piece of a curve.
const PIECE: f32 = 7.0;
const HALF_LADDER: f32 = 15.0;
const HALF_SNAKE: f32 = 19.0;

fn line(points: impl IntoIterator<Item = Point>) -> String {
    let command = |index| if index == 0 { 'M' } else { 'L' };
    points.into_iter().enumerate().map(|(index, (x, y))| format!("{}{x:.1} {y:.1}", command(index))).collect()
}

/// Shares of the way from `from` to `to`, near enough to one another to make a smooth curve.
fn shares(track: &Track, from: f32, to: f32) -> impl DoubleEndedIterator<Item = f32> + Clone + use<> {
    let pieces = (track.length() * (to - from) / PIECE).ceil() as u16;
    (0..=pieces).map(move |piece| from + (to - from) * f32::from(piece) / f32::from(pieces))
}

pub fn rails(track: &Track) -> String {
    let rail = |aside| line(shares(track, 0.0, 1.0).map(|share| track.beside(share, aside)));
    rail(-HALF_LADDER) + &rail(HALF_LADDER)
}

pub fn rungs(track: &Track) -> String {
    let share = |rung| (f32::from(rung) + 0.5) / f32::from(track.rungs());
    (0..track.rungs())
        .map(|rung| line([-HALF_LADDER, HALF_LADDER].map(|aside| track.beside(share(rung), aside))))
        .collect()
}

/// A point on a snake's skin. `side` is 0 on its spine, and 1 or -1 on its edges.
fn skin(track: &Track, share: f32, side: f32) -> Point {
    let tail = (track.length() * 0.6).min(150.0);
    let into_tail = (1.0 - (1.0 - share) * track.length() / tail).max(0.0);
    track.beside(share, side * (2.0 + (HALF_SNAKE - 2.0) * (1.0 - into_tail * into_tail)))
}

/// The patch of skin between two shares of the way and two sides.
fn patch(track: &Track, [from, to]: [f32; 2], [left, right]: [f32; 2]) -> String {
    let edge = |side| shares(track, from, to).map(move |share| skin(track, share, side));
    line(edge(left).chain(edge(right).rev())) + "z"
}

pub fn snake(track: &Track) -> String {
    patch(track, [0.0, 1.0], [-1.0, 1.0])
}

/// The side of its body that is in shade.
pub fn flank(track: &Track) -> String {
    let lower_side = if track.ends[1].0 > track.ends[0].0 { 1.0 } else { -1.0 };
    patch(track, [0.0, 1.0], [0.5 * lower_side, lower_side])
}

#[derive(Clone, Copy, PartialEq)]
pub enum Pattern {
    Diamonds,
    Bands,
    Spots,
    Chevrons,
    Stripe,
}

impl Pattern {
    pub const ALL: [Self; 5] = [Self::Diamonds, Self::Bands, Self::Spots, Self::Chevrons, Self::Stripe];

    pub fn along(self, track: &Track) -> String {
        let marks = (track.length() / 32.0) as u16;
        let mark = |index: u16| {
            let share = |part: f32| (f32::from(index) + part) / f32::from(marks);
            let polygon = |corners: &[(f32, f32)]| {
                line(corners.iter().map(|&(part, side)| skin(track, share(part), side)))
            };
            match self {
                Self::Diamonds => polygon(&[(0.05, 0.0), (0.5, 0.65), (0.95, 0.0), (0.5, -0.65)]),
                Self::Bands => patch(track, [share(0.2), share(0.6)], [-1.0, 1.0]),
                Self::Spots => {
                    let middle = if index.is_multiple_of(2) { 0.3 } else { -0.3 };
                    let angles = (0..12_u8).map(|step| (f32::from(step) * 30.0).to_radians());
                    polygon(
                        &angles
                            .map(|angle| (0.5 + 0.25 * angle.cos(), middle + 0.45 * angle.sin()))
                            .collect::<Vec<_>>(),
                    )
                }
                Self::Chevrons => {
                    polygon(&[(0.0, -1.0), (0.4, 0.0), (0.0, 1.0), (0.35, 1.0), (0.75, 0.0), (0.35, -1.0)])
                }
                Self::Stripe => patch(track, [share(0.0), share(1.0)], [-0.25, 0.25]),
            }
        };
        (0..marks).map(mark).collect()
    }
}
