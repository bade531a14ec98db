//! The shapes, weights and materials of the lane's end, the ball and a pin.

use std::ops::Range;

use rapier3d::prelude::*;

use crate::lane::approach::BALL_GYRATION_RADIUS;
use crate::lane::oil::DRY_FRICTION;
use crate::lane::sizes::{
    BALL_RADIUS, BUMPER_REACH, DECK_END, GUTTER_DEPTH, HALF_WIDTH, HEAD_PIN, PIN_RADIUS, WALL,
};

const BALL_MASS: f32 = 6.8;
const PIN_MASS: f32 = 1.588;
const PIN_CENTRE_OF_MASS: Vector = Vector::new(0.0, 0.0, 0.147);
const PIN_INERTIA: Vector = Vector::new(0.0142, 0.0142, 0.0019);
const FRICTION: f32 = 0.08;
const SPIN_DAMPING: f32 = 0.1;

// Restitution. Against a part of the lane, the lower of the two holds; between ball and pin, their mean.
const BALL_BOUNCE: f32 = 0.95;
const PIN_BOUNCE: f32 = 0.45;
const WALL_BOUNCE: f32 = 0.12;
const DECK_BOUNCE: f32 = 0.15;

/// Bumpers stop the ball alone, so that they don't change how the pins fall.
const BALL: Group = Group::GROUP_1;

pub fn add_lane(world: &mut PhysicsWorld, has_bumpers: bool) {
    const FRONT: f32 = -3.0;
    const PIT: f32 = DECK_END - HEAD_PIN;
    const CURTAIN: f32 = PIT + 0.75;
    const ROOF: f32 = 0.8;
    let mut parts = vec![
        block(-HALF_WIDTH..HALF_WIDTH, FRONT..PIT, -1.0..0.0, DECK_BOUNCE),
        block(-WALL..WALL, FRONT..PIT, -1.0..-GUTTER_DEPTH, DECK_BOUNCE),
        block(-WALL - 1.0..-WALL, FRONT..CURTAIN, -1.0..ROOF, WALL_BOUNCE),
        block(WALL..WALL + 1.0, FRONT..CURTAIN, -1.0..ROOF, WALL_BOUNCE),
        block(-2.0..2.0, CURTAIN..CURTAIN + 1.0, -1.0..ROOF, 0.0),
        block(-2.0..2.0, FRONT..CURTAIN + 1.0, ROOF..ROOF + 1.0, 0.0),
    ];
    if has_bumpers {
        const RAIL: f32 = BUMPER_REACH + BALL_RADIUS;
        let bumpers = [-WALL..-RAIL, RAIL..WALL].map(|x| block(x, FRONT..PIT, -1.0..ROOF, WALL_BOUNCE));
        parts.extend(
            bumpers.map(|bumper| bumper.collision_groups(InteractionGroups::all().with_filter(BALL))),
        );
    }
    for part in parts {
        world.insert_collider(part, None);
    }
}

pub fn add_ball(world: &mut PhysicsWorld, centre: Vector, velocity: Vector, spin: Vector) -> RigidBodyHandle {
    let inertia = Vector::splat(BALL_MASS * BALL_GYRATION_RADIUS * BALL_GYRATION_RADIUS);
    let body = RigidBodyBuilder::dynamic().translation(centre).linvel(velocity).angvel(spin);
    let shape = ColliderBuilder::ball(BALL_RADIUS)
        .mass_properties(MassProperties::new(Vector::ZERO, BALL_MASS, inertia))
        .friction(DRY_FRICTION)
        .friction_combine_rule(CoefficientCombineRule::Min)
        .restitution(BALL_BOUNCE);
    world.insert(body, shape).0
}

pub fn add_pin(world: &mut PhysicsWorld, base: Vector) -> RigidBodyHandle {
    let weight = MassProperties::new(PIN_CENTRE_OF_MASS, PIN_MASS, PIN_INERTIA);
    let body = RigidBodyBuilder::dynamic().translation(base).additional_mass_properties(weight);
    let pin = world.insert_body(body.angular_damping(SPIN_DAMPING));
    // Each shape, and the height of its centre. The foot is square, since a round one rocks for ever.
    let parts = [
        (ColliderBuilder::cuboid(0.023, 0.023, 0.03), 0.03),
        (ColliderBuilder::ball(PIN_RADIUS), 0.118),
        (ColliderBuilder::ball(0.053), 0.16),
        (ColliderBuilder::capsule_z(0.0665, 0.028), 0.2865),
    ];
    for (shape, height) in parts {
        let shape =
            shape.translation(Vector::Z * height).density(0.0).friction(FRICTION).restitution(PIN_BOUNCE);
        let groups = InteractionGroups::all().with_memberships(BALL.complement());
        world.insert_collider(shape.collision_groups(groups), Some(pin));
    }
    pin
}

fn block(x: Range<f32>, y: Range<f32>, z: Range<f32>, bounce: f32) -> ColliderBuilder {
    let (low, high) = (Vector::new(x.start, y.start, z.start), Vector::new(x.end, y.end, z.end));
    let half = (high - low) / 2.0;
    ColliderBuilder::cuboid(half.x, half.y, half.z)
        .translation(low + half)
        .friction(FRICTION)
        .restitution(bounce)
        .restitution_combine_rule(CoefficientCombineRule::Min)
}
