mod bowling;
mod roulette;
mod saves;
mod snakes;

use std::fmt::Debug;

use proptest::test_runner::{Config, RngSeed};

use super::save::Saved;

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}

#[track_caller]
fn assert_survives_saving<T: Saved + PartialEq + Debug>(state: &T) {
    assert_eq!(T::decode(&state.encode()).as_ref(), Ok(state));
}

/// Runs `reduce` as the page does: on a copy, which is kept only if all goes well.
fn attempt<T: Clone, R, E>(state: &mut T, reduce: impl FnOnce(&mut T) -> Result<R, E>) -> Result<R, E> {
    let mut copy = state.clone();
    reduce(&mut copy).inspect(|_| *state = copy)
}
