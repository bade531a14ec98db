//! It bowls true: the pocket strikes, a hook strikes more, and the nose leaves splits.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use recreo::lane::Approach;
use recreo::lane::sizes::spots;

use super::*;

fn strikes(shot: Shot, seeds: u32) -> u32 {
    percent(shot, seeds, |left| left.count() == 0)
}

#[test]
fn a_hook_strikes_more_often_than_a_straight_ball_and_left_and_right_are_alike() {
    let [straight, hooked] = [arriving(6, 45, 20, 0), arriving(5, 0, 31, -100)].map(|shot| {
        let (right, left) = (strikes(shot, 300), strikes(shot.mirrored(), 300));
        println!("{shot:?} strikes {right}%, and {left}% in the mirror");
        // The difference of two rates near a half, of 300 each, has a standard error of 4 points.
        assert!(right.abs_diff(left) <= 10, "{right} and {left}");
        right
    });
    assert!(hooked > straight + 10, "{hooked} and {straight}");
}

#[test]
fn dead_on_the_head_pin_seldom_strikes_and_splits_more_often() {
    for speed in [15, 24, 36] {
        let left: Vec<_> = throws_at(full_rack(), arriving(0, 0, speed, 0), 400).map(|it| it.left).collect();
        let strikes = left.iter().filter(|left| left.count() == 0).count() / 4;
        let splits = left.iter().filter(|left| left.is_split()).count() / 4;
        println!("dead on at {speed} km/h: {strikes}% strikes and {splits}% splits");
        assert!(strikes < 20 && splits > strikes, "{strikes} and {splits} at {speed}");
    }
}

#[test]
fn any_single_pin_is_made_more_often_than_not() {
    for (pin, ..) in spots(full_rack()) {
        let shot = Shot::at_spare(leave(&[pin]), 16);
        let made = throws_at(leave(&[pin]), shot, 100).filter(|outcome| outcome.left.count() == 0).count();
        println!("pin {pin}: {made} of 100");
        assert!(made >= 60, "pin {pin}: {made} of 100");
    }
}

#[test]
fn a_faster_ball_or_a_bigger_hook_slips_more() {
    let slip = |speed, hook| {
        let (shot, mut rng) = (Shot { stand: 0, aim: 0, speed, hook }, Xoshiro256PlusPlus::seed_from_u64(1));
        (0..100).map(|_| shot.released(&mut rng).slope.abs()).sum::<f32>()
    };
    assert!(slip(15, 0) < slip(36, 0) && slip(36, 0) < slip(36, -100));
}

#[test]
fn a_ball_goes_where_it_is_aimed_and_a_hook_comes_late() {
    let path = |shot: Shot| Approach::of(shot.exact(), Oil::House, false).path;
    for ball in path(Shot { stand: -30, aim: 20, speed: 25, hook: 0 }) {
        let [x, y, _] = ball.position;
        assert!((x - (-0.3 + 0.5 * y / 18.288)).abs() < 1e-4, "{x} at {y}");
    }
    let hook = path(Shot { stand: 10, aim: 10, speed: 28, hook: -100 });
    let drift = |index: usize| 0.1 - hook[index].position[0];
    let (end, [across, along]) = (hook.len() - 1, hook[hook.len() - 1].velocity);
    assert!(drift(end) > 0.4 && drift(end / 2) < drift(end) / 5.0);
    assert!((5.0..9.0).contains(&(-across / along).atan().to_degrees()));
}

#[test]
fn a_hook_comes_earlier_on_short_oil_and_later_on_long() {
    let hook = arriving(5, 0, 31, -100).exact();
    let [house, short, long] = Oil::ALL.map(|oil| Approach::of(hook, oil, false).end().position[0]);
    assert!(short < house - 0.15 && long > house + 0.15, "{short}, {house} and {long}");
}
