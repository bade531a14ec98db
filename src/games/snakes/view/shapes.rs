//! The outlines of ladders and snakes between any two points, as SVG path data.

use super::geometry::Point;

/// Coordinates along and across the line from one point to another.
struct Axis {
    origin: Point,
    direction: (f32, f32),
    length: f32,
}

impl Axis {
    fn new([from, to]: [Point; 2]) -> Self {
        let (x, y) = ((to.0 - from.0) as f32, (to.1 - from.1) as f32);
        let length = (x * x + y * y).sqrt();
        Self { origin: from, direction: (x / length, y / length), length }
    }

    /// In tenths of a unit, so that curves are smooth in whole numbers.
    fn point(&self, command: char, along: f32, across: f32) -> String {
        let (x, y) = self.direction;
        let tenths = |origin: i32, offset: f32| origin * 10 + (offset * 10.0) as i32;
        format!(
            "{command}{} {}",
            tenths(self.origin.0, x * along - y * across),
            tenths(self.origin.1, y * along + x * across)
        )
    }
}

/// Shapes are in tenths, and are drawn inside a group with this transform.
pub const SCALE: &str = "scale(.1)";

pub fn ladder(ends: [Point; 2]) -> String {
    const HALF_WIDTH: f32 = 10.0;
    let axis = Axis::new(ends);
    let line =
        |from: (f32, f32), to: (f32, f32)| axis.point('M', from.0, from.1) + &axis.point('L', to.0, to.1);
    let rungs = (axis.length / 22.0) as usize;
    let rung = |index: usize| {
        let along = axis.length * (index as f32 + 0.5) / rungs as f32;
        line((along, -HALF_WIDTH), (along, HALF_WIDTH))
    };
    let rails = [-HALF_WIDTH, HALF_WIDTH].map(|across| line((0.0, across), (axis.length, across)));
    (0..rungs).map(rung).chain(rails).collect()
}

pub struct Snake {
    pub body: String,
    pub spine: String,
    /// Puts a head that faces left, drawn at the origin, in its place.
    pub head_transform: String,
}

pub fn snake(ends: [Point; 2]) -> Snake {
    let axis = Axis::new(ends);
    let stays_in_row = ends[0].1 == ends[1].1;
    let (sway, bend_length) = if stays_in_row { (6.0, 52.0) } else { (13.0, 70.0) };
    let bends = (axis.length / bend_length).max(2.0) as usize;
    let steps = bends * 10;
    let edge = |step: usize, side: f32| {
        let progress = step as f32 / steps as f32;
        // Each bend is an arc of a parabola, to one side and then the other.
        let within = (step % 10) as f32 / 10.0;
        let swing = 4.0 * within * (1.0 - within) * if (step / 10).is_multiple_of(2) { sway } else { -sway };
        let girth = 1.0 + 8.5 * (1.0 - progress * progress * progress);
        axis.point(
            if step == 0 && side >= 0.0 { 'M' } else { 'L' },
            progress * axis.length,
            swing + side * girth,
        )
    };
    let (x, y) = ((axis.direction.0 * 1000.0) as i32, (axis.direction.1 * 1000.0) as i32);
    Snake {
        body: (0..=steps)
            .map(|step| edge(step, 1.0))
            .chain((0..=steps).rev().map(|step| edge(step, -1.0)))
            .collect(),
        spine: (0..steps * 4 / 5).map(|step| edge(step, 0.0)).collect(),
        head_transform: format!(
            "matrix({x} {y} {} {x} {} {}) scale(.01)",
            -y,
            ends[0].0 * 10,
            ends[0].1 * 10
        ),
    }
}
