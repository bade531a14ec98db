//! Whole games with real throws: what skill is worth, and what the rivals average.
//!
//! Each figure has a quick test of 30 games, and an ignored one of 200, which docs/lane.md reports.

use std::ops::RangeInclusive;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use recreo::bowling::{Ball, Game};
use recreo::lane::Rival;

use super::*;

const QUICK: u32 = 30;
const FULL: u32 = 200;
/// Games vary by about 25 pins, so the mean of 30 has a standard error under 5. This is two of those.
const QUICK_MARGIN: u32 = 10;

/// Within a few pins of the best that the two searches below find.
const BEST_STRAIGHT: Shot = Shot { stand: 45, aim: 6, speed: 20, hook: 0 };
const BEST_HOOK: Shot = Shot { stand: 0, aim: 75, speed: 31, hook: -100 };

fn average(games: u32, oil: Oil, shot: impl Fn(Leave, &mut Xoshiro256PlusPlus) -> Shot) -> u32 {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2026);
    let play = |_| {
        let (mut game, mut left) = (Game::default(), full_rack());
        while !game.is_finished() {
            let standing = if game.lane().is_new_rack() { full_rack() } else { left };
            left = bowl(Attempt { oil, ..attempt(shot(standing, &mut rng), standing, rng.random()) }).left;
            game.bowl(Ball::Pins(standing.count() - left.count())).expect("a possible ball");
        }
        u32::from(game.total())
    };
    ((0..games).map(play).sum::<u32>() + games / 2) / games
}

/// Of someone who throws `line` at each new rack, and aims gently at each spare.
fn average_of_line(games: u32, oil: Oil, line: Shot) -> u32 {
    average(
        games,
        oil,
        |standing, _| if standing == full_rack() { line } else { Shot::at_spare(standing, 16) },
    )
}

#[track_caller]
fn assert_within(who: &str, games: u32, average: u32, range: RangeInclusive<u32>) {
    println!("{who} averages {average} in {games} games");
    let margin = if games == QUICK { QUICK_MARGIN } else { 0 };
    assert!(
        (range.start().saturating_sub(margin)..=range.end() + margin).contains(&average),
        "{who}: {average}"
    );
}

fn check_untouched(games: u32) {
    assert_within("the first sliders", games, average(games, Oil::House, |_, _| Shot::default()), 0..=119);
}

fn check_oils(games: u32) {
    let on_house = average_of_line(games, Oil::House, BEST_HOOK);
    assert_within("the best hook", games, on_house, 190..=220);
    for oil in [Oil::Short, Oil::Long] {
        assert_within(oil.code(), games, average_of_line(games, oil, BEST_HOOK), 0..=on_house - 25);
    }
}

fn check_rivals(games: u32) {
    for (rival, expected) in Rival::ALL.into_iter().zip([70, 100, 130, 160, 200]) {
        let measured = average(games, rival.oil(), |standing, rng| rival.shot(standing, rival.oil(), rng));
        assert_within(rival.code(), games, measured, expected - 5..=expected + 5);
        assert_eq!(u32::from(rival.average()), expected);
    }
}

/// The best of these stands, speeds and hooks, each into the pocket, after a heat of 60 games each.
fn best_line(styles: impl Iterator<Item = (i16, i16, i16)>, x: i16) -> Shot {
    let lines = styles.map(|(stand, speed, hook)| {
        Shot { stand, aim: 0, speed, hook }.aimed_at(f32::from(x) / 100.0, Oil::House)
    });
    let possible = lines.filter(|&line| line == line.clamped());
    possible.max_by_key(|&line| average_of_line(60, Oil::House, line)).expect("a line")
}

#[test]
fn touching_nothing_averages_under_120() {
    check_untouched(QUICK);
}

#[test]
fn the_best_straight_line_averages_140_to_170() {
    assert_within(
        "the best straight line",
        QUICK,
        average_of_line(QUICK, Oil::House, BEST_STRAIGHT),
        140..=170,
    );
}

#[test]
fn the_best_hook_averages_190_to_220_and_25_less_on_another_oil() {
    check_oils(QUICK);
}

#[test]
fn the_rivals_average_70_to_200() {
    check_rivals(QUICK);
}

#[test]
#[ignore = "it takes minutes"]
fn the_same_in_200_games_each() {
    check_untouched(FULL);
    check_oils(FULL);
    check_rivals(FULL);
}

#[test]
#[ignore = "it takes minutes"]
fn the_best_of_12_straight_lines_averages_140_to_170() {
    let styles = [-30, 0, 45].into_iter().flat_map(|stand| [15, 20, 27, 36].map(|speed| (stand, speed, 0)));
    let line = best_line(styles, 6);
    assert_within(&format!("{line:?}"), FULL, average_of_line(FULL, Oil::House, line), 140..=170);
}

#[test]
#[ignore = "it takes minutes"]
fn the_best_of_the_hooks_averages_190_to_220() {
    let paces = || [22, 26, 31, 35].into_iter().flat_map(|speed| [-100, -80, -60].map(|hook| (speed, hook)));
    let styles =
        [-15, 0, 15].into_iter().flat_map(|stand| paces().map(move |(speed, hook)| (stand, speed, hook)));
    let line = best_line(styles, 5);
    assert_within(&format!("{line:?}"), FULL, average_of_line(FULL, Oil::House, line), 190..=220);
}
