//! The outlines of ladders and snakes along any track, as SVG path data.

use std::f32::consts::PI;
use std::ops::Range;

use super::geometry::Point;
use super::track::Track;

/// The length of each straight piece of a curve.
const PIECE: f32 = 7.0;
const HALF_LADDER: f32 = 16.0;
pub const HALF_SNAKE: f32 = 18.0;
/// The height of a bridge's handrail above its deck.
pub const RAILING: f32 = 27.0;
/// How long the bulge in a snake is, and how much it adds to each side.
const BULGE: (f32, f32) = (110.0, 15.0);

fn line(points: impl IntoIterator<Item = Point>) -> String {
    let command = |index| if index == 0 { 'M' } else { 'L' };
    points.into_iter().enumerate().map(|(index, (x, y))| format!("{}{x:.1} {y:.1}", command(index))).collect()
}

/// Shares of the way from `from` to `to`, near enough to one another to make a smooth curve.
fn shares(track: &Track, from: f32, to: f32) -> impl DoubleEndedIterator<Item = f32> + Clone + use<> {
    let pieces = (track.length() * (to - from) / PIECE).ceil().max(1.0) as u16;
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

/// The line of a bridge's deck, or one that is `height` above it.
pub fn arch(track: &Track, height: f32) -> String {
    line(shares(track, 0.0, 1.0).map(|share| track.at(share)).map(|(x, y)| (x, y - height)))
}

/// Each of `gaps + 1` posts, from the deck up to `height`.
pub fn posts(track: &Track, gaps: u16, height: f32) -> String {
    let feet = (0..=gaps).map(|post| track.at(f32::from(post) / f32::from(gaps)));
    feet.map(|(x, y)| line([(x, y), (x, y - height)])).collect()
}

/// From its spine to its edge, which narrows towards the tail.
fn half_width(track: &Track, share: f32) -> f32 {
    let tail = (track.length() * 0.6).min(170.0);
    let into_tail = (1.0 - (1.0 - share) * track.length() / tail).max(0.0);
    2.0 + (HALF_SNAKE - 2.0) * (1.0 - into_tail * into_tail)
}

/// A point on a snake's skin. `side` is 0 on its spine, and 1 or -1 on its edges.
fn skin(track: &Track, share: f32, side: f32) -> Point {
    track.beside(share, side * half_width(track, share))
}

/// The patch of skin between two shares of the way and two sides.
pub fn patch(track: &Track, [from, to]: [f32; 2], [left, right]: [f32; 2]) -> String {
    let edge = |side| shares(track, from, to).map(move |share| skin(track, share, side));
    line(edge(left).chain(edge(right).rev())) + "z"
}

/// The two edges of a stretch of a snake.
pub fn edges(track: &Track, [from, to]: [f32; 2]) -> String {
    [-1.0, 1.0].map(|side| line(shares(track, from, to).map(|share| skin(track, share, side)))).concat()
}

/// The stretch of a snake that a token swells at `middle` of the way: its skin, and its two edges.
pub fn bulge(track: &Track, middle: f32) -> [String; 2] {
    let reach = BULGE.0 / 2.0 / track.length();
    let edge = |side: f32| {
        shares(track, (middle - reach).max(0.0), (middle + reach).min(1.0)).map(move |share| {
            let swell = (1.0 + (PI * (share - middle) / reach).cos()) / 2.0;
            track.beside(share, side * (half_width(track, share) + BULGE.1 * swell))
        })
    };
    [line(edge(-1.0).chain(edge(1.0).rev())), line(edge(-1.0)) + &line(edge(1.0))]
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

    /// How many marks a snake has.
    pub fn marks(track: &Track) -> u16 {
        (track.length() / 32.0) as u16
    }

    /// Those of its marks that are `wanted`.
    pub fn along(self, track: &Track, wanted: Range<u16>) -> String {
        let marks = Self::marks(track);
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
                // Each piece overlaps the next, so that no seam shows.
                Self::Stripe => patch(track, [share(0.0), share(1.1).min(1.0)], [-0.25, 0.25]),
            }
        };
        wanted.map(mark).collect()
    }
}
