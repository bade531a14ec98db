//! What holds for any throw at all.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use recreo::lane::sizes::{BALL_RADIUS, DECK_END, HALF_WIDTH, WALL, spots};
use recreo::lane::{Approach, Frame, PinPose, Point};

use super::*;

fn any_attempt() -> impl Strategy<Value = Attempt> {
    let shot = (-45..=45_i16, -60..=60_i16, Shot::SPEED, Shot::HOOK, prop::sample::select(&Oil::ALL));
    let shot = shot.prop_map(|(stand, x, speed, hook, oil)| {
        (Shot { stand, aim: 0, speed, hook }.aimed_at(f32::from(x) / 100.0, oil).clamped(), oil)
    });
    let standing = prop_oneof![
        Just(full_rack()),
        (1..1024_u16).prop_map(|bits| Leave::from_bits(bits).expect("ten pins"))
    ];
    (shot, standing, any::<bool>(), any::<u32>()).prop_map(|((shot, oil), standing, has_bumpers, seed)| {
        Attempt { shot, standing, oil, has_bumpers, seed }
    })
}

/// The ball's centre and points along each pin but the one in `place`, each with its greatest radius.
fn others(frame: &Frame, place: usize) -> impl Iterator<Item = ([f32; 3], f32)> {
    let pins = frame.pins.iter().enumerate().filter(move |&(other, _)| other != place);
    let pins = pins.flat_map(|(_, PinPose(base, top))| {
        let (base, top) = (base.metres(), top.metres());
        [0.0, 0.25, 0.5, 0.75, 1.0]
            .map(|share| ([0, 1, 2].map(|axis| base[axis] + (top[axis] - base[axis]) * share), 0.061))
    });
    pins.chain([(frame.ball.metres(), BALL_RADIUS)])
}

fn distance(one: Point, other: Point) -> f32 {
    one.metres().into_iter().zip(other.metres()).map(|(a, b)| (a - b) * (a - b)).sum::<f32>().sqrt()
}

proptest! {
    #![proptest_config(Config { cases: 600, rng_seed: RngSeed::Fixed(10), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_throw_ends_with_everything_between_the_walls_and_no_pin_moved_by_itself(attempt in any_attempt()) {
        let Outcome { left, approach, tumble, .. } = bowl(attempt);
        prop_assert_eq!(left.bits() & !attempt.standing.bits(), 0);
        prop_assert!(approach.len() < 6 * 60 && tumble.len() <= 4 * 60);

        let ends = tumble.iter().flat_map(|frame| frame.pins.iter().flat_map(|&PinPose(base, top)| [base, top]));
        for [x, y, z] in ends.chain(tumble.iter().map(|frame| frame.ball)).chain(approach).map(Point::metres) {
            prop_assert!(x.abs() < WALL + 0.02 && y < DECK_END + 0.8 && (-0.9..0.85).contains(&z), "{:?}", [x, y, z]);
        }

        for (place, (pin, x, y)) in spots(attempt.standing).enumerate() {
            let has_moved = |frame: &Frame| distance(frame.pins[place].1, Point::at([x, y, 0.381])) > 0.006;
            let Some(first) = tumble.iter().position(has_moved) else {
                prop_assert!(left.has(pin), "pin {} stayed, and counts as down", pin);
                continue;
            };
            // Within a frame, what hit it may have bounced this far off again.
            let is_near = |([other_x, other_y, _], radius): ([f32; 3], f32)| {
                (other_x - x).hypot(other_y - y) < 0.061 + radius + 0.03
            };
            let was_touched = tumble[..=first].iter().any(|frame| others(frame, place).any(is_near));
            prop_assert!(was_touched, "pin {} moved by itself", pin);
        }
    }
}

#[test]
fn a_ball_in_the_gutter_fells_nothing_and_bumpers_keep_it_out() {
    let wide = [(45, 80, 0), (0, 80, 0), (45, 80, 20), (0, 0, 100), (-45, 80, 100), (30, -80, -100)];
    for (stand, aim, hook) in wide {
        let shots = [15, 30].map(|speed| Shot { stand, aim, speed, hook });
        for shot in shots.into_iter().chain(shots.map(Shot::mirrored)) {
            for seed in 0..6 {
                let attempt = attempt(shot, full_rack(), seed);
                let Outcome { left, approach, .. } = bowl(attempt);
                let is_in_gutter = approach.last().unwrap().metres()[0].abs() > HALF_WIDTH;
                assert!(is_in_gutter || aim == 0, "{shot:?}");
                assert!(!is_in_gutter || left == full_rack(), "{shot:?}");
                assert_ne!(bowl(Attempt { has_bumpers: true, ..attempt }).left, full_rack(), "{shot:?}");
            }
        }
    }
}

#[test]
fn the_widest_aim_always_finds_the_gutter() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for (stand, speed) in [(0, 15), (0, 36), (45, 15), (45, 36)] {
        let shot = Shot { stand, aim: 80, speed, hook: 0 };
        assert!(
            (0..1000).all(|_| Approach::of(shot.released(&mut rng), Oil::House, false).end().is_in_gutter())
        );
    }
}

#[test]
fn a_near_miss_fells_nothing() {
    // Ball and pin touch within 108 + 61 mm.
    let mut misses = 0;
    for Outcome { left, tumble, .. } in throws_at(leave(&[1]), arriving(18, 18, 36, 0), 100) {
        if tumble[0].ball.metres()[0] > 0.174 {
            assert_eq!(left, leave(&[1]));
            misses += 1;
        }
    }
    assert!(misses > 40);
}

#[test]
fn the_same_throw_and_seed_give_the_same_pins() {
    let throws = || throws_at(full_rack(), arriving(2, 0, 25, -40), 12).collect::<Vec<_>>();
    let first = throws();
    assert_eq!(first, throws());
    assert!(first.iter().any(|outcome| outcome.left != first[0].left));
}

/// The leaves were recorded from this physics, and shift when it is tuned. The browser tests expect the same
/// of the worker, which shows that wasm and native code agree.
#[test]
fn the_throws_of_the_browser_tests_leave_the_same_pins_natively() {
    #[derive(serde::Deserialize)]
    struct Recorded {
        shot: Shot,
        seed: u32,
        left: String,
    }
    let throws: BTreeMap<String, Recorded> =
        serde_json::from_str(include_str!("../fixtures/lane.json")).unwrap();
    for (name, Recorded { shot, seed, left }) in throws {
        let outcome = bowl(attempt(shot, full_rack(), seed));
        assert_eq!(outcome.left.to_string(), left, "{name}");
    }
}
