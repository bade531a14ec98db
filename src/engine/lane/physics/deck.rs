//! The end of the lane as a Rapier world, whose origin is the head pin's spot.

use std::ops::RangeInclusive;

use rand::{Rng, RngExt};
use rapier3d::prelude::*;

use super::bodies;
use crate::bowling::Leave;
use crate::lane::approach::GRAVITY;
use crate::lane::sizes::{BALL_RADIUS, DECK_END, HALF_WIDTH, HEAD_PIN, PIN_HEIGHT, spots};
use crate::lane::{BallState, FRAMES_A_SECOND, Frame, PinPose, Point};

/// Rapier looks this far ahead for contacts. A body that went further in a step would be found inside another.
const LONGEST_STEP: f32 = 0.04;
const STEPS_A_FRAME: RangeInclusive<f32> = 2.0..=6.0;
/// How far off its spot a pin may be set.
const MOST_OFF_SPOT: f32 = 0.002;
/// The cosine of the greatest lean, about 25°, at which a pin counts as standing.
const UPRIGHT: f32 = 0.9;
/// A body whose centre is this far below the lane is in the pit, out of play.
const PIT_DEPTH: f32 = 0.35;

pub struct Deck {
    world: PhysicsWorld,
    ball: RigidBodyHandle,
    /// Each with its number.
    pins: Vec<(u8, RigidBodyHandle)>,
    /// 1, or −1 if the world is the lane's mirror image.
    side: f32,
}

impl Deck {
    pub fn new(
        ball: BallState,
        standing: Leave,
        has_bumpers: bool,
        is_mirrored: bool,
        rng: &mut impl Rng,
    ) -> Self {
        let side = if is_mirrored { -1.0 } else { 1.0 };
        let mut world = PhysicsWorld::new();
        world.gravity = Vector::NEG_Z * GRAVITY;
        world.integration_parameters.num_solver_iterations = 2;
        world.integration_parameters.max_ccd_substeps = 0;
        world.integration_parameters.normalized_prediction_distance = LONGEST_STEP;
        bodies::add_lane(&mut world, has_bumpers);

        let flat = |[x, y]: [f32; 2]| Vector::new(side * x, y, 0.0);
        let [x, y, z] = ball.position;
        let (centre, spin) =
            (Vector::new(side * x, y - HEAD_PIN, z), Vector::Z.cross(flat(ball.roll)) / BALL_RADIUS);
        let ball = bodies::add_ball(&mut world, centre, flat(ball.velocity), spin);

        // The order of the bodies is what favours a side, so it must be the same in the mirror.
        let mut places: Vec<_> = spots(standing).map(|(pin, x, y)| (pin, flat([x, y - HEAD_PIN]))).collect();
        places.sort_by(|(_, a), (_, b)| a.y.total_cmp(&b.y).then(a.x.total_cmp(&b.x)));
        let mut off_spot = || flat([(); 2].map(|()| rng.random_range(-MOST_OFF_SPOT..MOST_OFF_SPOT)));
        let mut pins: Vec<_> = places
            .into_iter()
            .map(|(pin, place)| (pin, bodies::add_pin(&mut world, place + off_spot())))
            .collect();
        pins.sort_by_key(|&(pin, _)| pin);
        Self { world, ball, pins, side }
    }

    /// Moves on by a frame. Returns the greatest change in a pin's velocity.
    pub fn advance(&mut self) -> f32 {
        let before: Vec<_> = self.pin_bodies().map(RigidBody::linvel).collect();
        let fastest = self.in_play().map(|(_, body)| body.linvel().length()).fold(0.0, f32::max);
        // A pin that is hit flies half as fast again as what hit it.
        let steps = (1.5 * fastest / FRAMES_A_SECOND / LONGEST_STEP)
            .ceil()
            .clamp(*STEPS_A_FRAME.start(), *STEPS_A_FRAME.end());
        self.world.integration_parameters.dt = 1.0 / FRAMES_A_SECOND / steps;
        for _ in 0..steps as u8 {
            self.world.step();
        }
        let fallen_in: Vec<_> = self
            .in_play()
            .filter(|(_, body)| body.center_of_mass().z < -PIT_DEPTH)
            .map(|(handle, _)| handle)
            .collect();
        for handle in fallen_in {
            self.world.bodies[handle].set_enabled(false);
        }
        self.pin_bodies().zip(before).map(|(pin, before)| pin.linvel().distance(before)).fold(0.0, f32::max)
    }

    pub fn damp_spin(&mut self) {
        for &(_, pin) in &self.pins {
            self.world.bodies[pin].set_angular_damping(4.0);
        }
    }

    /// Whether no pin that stands can still fall, and none that has fallen is in the air.
    pub fn is_settled(&self) -> bool {
        let is_any_standing = self.pin_bodies().any(is_standing);
        let (most_speed, most_spin) = if is_any_standing { (0.06, 0.8) } else { (0.8, 15.0) };
        let is_calm =
            |body: &RigidBody| body.linvel().length() < most_speed && body.angvel().length() < most_spin;
        let is_balancing = |pin: &RigidBody| (0.5..0.999).contains(&pin.rotation().mul_vec3(Vector::Z).z);
        let is_on_deck = |body: &&RigidBody| body.is_enabled() && body.center_of_mass().z > 0.0;
        !self.world.bodies[self.ball].is_enabled()
            && self.pin_bodies().filter(is_on_deck).all(|pin| is_calm(pin) && !is_balancing(pin))
    }

    pub fn standing(&self) -> Leave {
        let standing = self.pins.iter().filter(|&&(_, pin)| is_standing(&self.world.bodies[pin]));
        standing.fold(Leave::default(), |leave, &(pin, _)| leave.toggled(pin))
    }

    pub fn frame(&self) -> Frame {
        let point = |at: Vector| Point::at([self.side * at.x, at.y + HEAD_PIN, at.z]);
        let pose = |pin: &RigidBody| {
            PinPose(point(pin.translation()), point(pin.position() * (Vector::Z * PIN_HEIGHT)))
        };
        Frame {
            ball: point(self.world.bodies[self.ball].translation()),
            pins: self.pin_bodies().map(pose).collect(),
        }
    }

    fn in_play(&self) -> impl Iterator<Item = (RigidBodyHandle, &RigidBody)> {
        self.world.rigid_bodies().filter(|(_, body)| body.is_enabled())
    }

    fn pin_bodies(&self) -> impl Iterator<Item = &RigidBody> {
        self.pins.iter().map(|&(_, pin)| &self.world.bodies[pin])
    }
}

fn is_standing(pin: &RigidBody) -> bool {
    let base = pin.translation();
    let is_over_deck = base.x.abs() <= HALF_WIDTH && base.y <= DECK_END - HEAD_PIN && base.z.abs() < 0.03;
    is_over_deck && pin.rotation().mul_vec3(Vector::Z).z > UPRIGHT
}
