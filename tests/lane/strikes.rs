//! It bowls true: the pocket strikes, a hook strikes more, and the nose leaves splits.

use recreo::lane::Approach;
use recreo::lane::sizes::spots;

use super::*;

fn strikes(shot: Shot, seeds: u32) -> u32 {
    percent(shot, seeds, |left| left.count() == 0)
}

/// The strike rate of the best line into the pocket, among those of these stands, speeds and hooks.
fn best(styles: &[(i16, i16, i16)]) -> u32 {
    let shots =
        styles.iter().flat_map(|&(stand, speed, hook)| [4, 6, 8].map(|x| arriving(x, stand, speed, hook)));
    let shot = shots.max_by_key(|&shot| strikes(shot, 60)).expect("a style");
    let rate = strikes(shot, 400);
    println!("{shot:?} strikes {rate}% of the time");
    rate
}

#[test]
fn the_best_hook_strikes_more_often_than_the_best_straight_ball() {
    let hooked = best(&[(0, 27, -100), (10, 36, -100), (0, 21, -70)]);
    let straight = best(&[(0, 18, 0), (0, 27, 0), (0, 36, 0), (45, 32, 0)]);
    assert!((60..=90).contains(&hooked) && (40..=70).contains(&straight), "{hooked} and {straight}");
    assert!(hooked > straight + 5, "{hooked} and {straight}");
}

#[test]
fn left_and_right_are_alike() {
    for shot in [arriving(6, 0, 27, 0), arriving(5, 0, 28, -100)] {
        let (right, left) = (strikes(shot, 300), strikes(shot.mirrored(), 300));
        println!("{shot:?}: {right}%, and {left}% in the mirror");
        // The difference of two rates near a half, of 300 each, has a standard error of 4 points.
        assert!(right.abs_diff(left) <= 10, "{right} and {left}");
    }
}

#[test]
fn dead_centre_and_straight_often_leaves_a_split() {
    let splits = percent(arriving(0, 0, 27, 0), 200, Leave::is_split);
    let in_pocket = percent(arriving(5, 0, 27, -100), 200, Leave::is_split);
    println!("{splits}% splits, against {in_pocket}% for a hook into the pocket");
    assert!(splits >= 25 && splits > 2 * in_pocket, "{splits} and {in_pocket}");
}

#[test]
fn any_single_pin_can_be_made() {
    for (pin, x, _) in spots(full_rack()) {
        let shot = arriving((x * 92.0) as i16, (x * -60.0) as i16, 27, 0);
        let made = throws_at(leave(&[pin]), shot, 50).filter(|outcome| outcome.left.count() == 0).count();
        println!("pin {pin}: {made} of 50");
        assert!(made >= 40, "pin {pin}: {made} of 50");
    }
}

#[test]
fn a_ball_goes_where_it_is_aimed_and_a_hook_comes_late() {
    let path = |shot: Shot| Approach::of(shot.exact(), false).path;
    for ball in path(Shot { stand: -30, aim: 20, speed: 25, hook: 0 }) {
        let [x, y, _] = ball.position;
        assert!((x - (-0.3 + 0.5 * y / 18.288)).abs() < 1e-4, "{x} at {y}");
    }
    let hook = path(Shot { stand: 45, aim: 45, speed: 28, hook: -100 });
    let drift = |index: usize| 0.45 - hook[index].position[0];
    let (end, [across, along]) = (hook.len() - 1, hook[hook.len() - 1].velocity);
    assert!(drift(end) > 0.5 && drift(end / 2) < drift(end) / 5.0);
    assert!((5.0..9.0).contains(&(-across / along).atan().to_degrees()));
}
