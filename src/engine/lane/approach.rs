//! The ball's way to the pins: it skids on the oil, grips the dry boards, and hooks.

use super::sizes::{BALL_RADIUS, BUMPER_REACH, DECK_END, GUTTER_DEPTH, HALF_WIDTH, HEAD_PIN, WALL};
use super::{FRAMES_A_SECOND, Oil, Release, Shot};

pub(super) const GRAVITY: f32 = 9.81;
pub(super) const BALL_GYRATION_RADIUS: f32 = 0.065;
/// The ball's spin at release, as shares of the spin at which it would roll.
const FORWARD_SPIN: f32 = 0.7;
const MOST_SIDE_SPIN: f32 = 0.48;
/// The share of its sideways speed that a bumper gives back.
const BUMPER_BOUNCE: f32 = 0.7;
/// From here on, the ball is the physics engine's.
const HANDOVER: f32 = HEAD_PIN - 0.25;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BallState {
    pub position: [f32; 3],
    /// Along `x` and `y`.
    pub velocity: [f32; 2],
    /// The velocity at which its spin would have it roll.
    pub roll: [f32; 2],
}

/// The ball in each frame, from the foul line to just before the head pin, or along a gutter to the pit.
#[derive(Clone, Debug, PartialEq)]
pub struct Approach {
    pub path: Vec<BallState>,
}

impl Approach {
    pub fn of(release: Release, oil: Oil, has_bumpers: bool) -> Self {
        let mut ball = BallState::at(release);
        let mut path = vec![ball];
        while ball.next_y() < if ball.is_in_gutter() { DECK_END } else { HANDOVER } {
            ball.advance(oil, has_bumpers);
            path.push(ball);
        }
        Self { path }
    }

    pub fn end(&self) -> BallState {
        self.path[self.path.len() - 1]
    }
}

impl Shot {
    /// The same shot, aimed to pass `x` at the head pin, hook included. The aim may be out of range.
    pub fn aimed_at(self, x: f32, oil: Oil) -> Self {
        let miss = |aim: i16| Self { aim, ..self }.arrival(oil) - x;
        let (mut left, mut right) = (-256, 256);
        while right - left > 1 {
            let middle = (left + right) / 2;
            *if miss(middle) < 0.0 { &mut left } else { &mut right } = middle;
        }
        Self { aim: if -miss(left) < miss(right) { left } else { right }, ..self }
    }

    /// Where a perfect hand's ball would pass the head pin, on a lane with no edges.
    fn arrival(self, oil: Oil) -> f32 {
        let mut ball = BallState::at(self.exact());
        while ball.position[1] < HEAD_PIN {
            ball.skid(oil);
        }
        ball.position[0] - (ball.position[1] - HEAD_PIN) * ball.velocity[0] / ball.velocity[1]
    }
}

impl BallState {
    const STEP: f32 = 1.0 / FRAMES_A_SECOND;

    fn at(Release { x, slope, speed, hook }: Release) -> Self {
        let velocity = [slope * speed, speed];
        let roll = [(FORWARD_SPIN * slope + hook * MOST_SIDE_SPIN) * speed, FORWARD_SPIN * speed];
        Self { position: [x, 0.0, BALL_RADIUS], velocity, roll }
    }

    pub fn is_in_gutter(&self) -> bool {
        self.position[0].abs() > HALF_WIDTH
    }

    fn next_y(&self) -> f32 {
        self.position[1] + self.velocity[1] * Self::STEP
    }

    fn advance(&mut self, oil: Oil, has_bumpers: bool) {
        if self.is_in_gutter() {
            return self.follow_gutter();
        }
        self.skid(oil);
        let x = self.position[0];
        if has_bumpers && x.abs() > BUMPER_REACH {
            self.position[0] = BUMPER_REACH.copysign(x);
            self.velocity[0] *= -BUMPER_BOUNCE;
            // The bumper takes the hook, which would otherwise hold the ball against it.
            self.roll[0] = self.velocity[0];
        }
    }

    /// Friction acts against the slip between ball and lane, on velocity and spin alike, until there is none.
    fn skid(&mut self, oil: Oil) {
        const SPIN_GAIN: f32 = (BALL_RADIUS / BALL_GYRATION_RADIUS) * (BALL_RADIUS / BALL_GYRATION_RADIUS);
        let friction = oil.friction(self.position[0], self.position[1]);
        let slip = [0, 1].map(|axis| self.velocity[axis] - self.roll[axis]);
        let slip_speed = (slip[0] * slip[0] + slip[1] * slip[1]).sqrt();
        let share = (friction * GRAVITY * Self::STEP / slip_speed).min(1.0 / (1.0 + SPIN_GAIN));
        for (axis, slip) in slip.into_iter().enumerate() {
            self.velocity[axis] -= share * slip;
            self.roll[axis] += share * slip * SPIN_GAIN;
            self.position[axis] += self.velocity[axis] * Self::STEP;
        }
    }

    fn follow_gutter(&mut self) {
        /// The share of its way to the gutter's bottom that it goes in each frame.
        const SETTLING: f32 = 0.15;
        let [x, _, z] = self.position;
        let (middle, bottom) = (((HALF_WIDTH + WALL) / 2.0).copysign(x), BALL_RADIUS - GUTTER_DEPTH);
        self.position = [x + (middle - x) * SETTLING, self.next_y(), z + (bottom - z) * SETTLING];
    }
}
