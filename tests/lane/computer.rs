//! Whole games by the computer, with real throws.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};
use recreo::bowling::{Ball, Game, Stats};
use recreo::lane::Level;

use super::*;

fn play(level: Level, rng: &mut impl Rng) -> Game {
    let (mut game, mut left) = (Game::default(), full_rack());
    while !game.is_finished() {
        let standing = if game.lane().is_new_rack() { full_rack() } else { left };
        left = bowl(Attempt {
            shot: level.shot(standing, rng),
            standing,
            has_bumpers: false,
            seed: rng.random(),
        })
        .left;
        game.bowl(Ball::Pins(standing.count() - left.count())).expect("a possible ball");
    }
    game
}

/// Games vary by about 25 pins, so the mean of 50 has a standard error of 3.5.
fn assert_averages(level: Level, expected: u16) {
    let (mut rng, mut stats) = (Xoshiro256PlusPlus::seed_from_u64(2026), Stats::default());
    (0..50).for_each(|_| stats.add(&play(level, &mut rng)));
    let average = stats.average().expect("games");
    println!("{level:?} averages {average}");
    assert!(average.abs_diff(expected) <= 10 && level.average() == expected, "{average}");
}

#[test]
fn a_beginner_averages_about_100() {
    assert_averages(Level::Beginner, 100);
}

#[test]
fn a_regular_averages_about_150() {
    assert_averages(Level::Regular, 150);
}

#[test]
fn an_expert_averages_about_200() {
    assert_averages(Level::Expert, 200);
}
