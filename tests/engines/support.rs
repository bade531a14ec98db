use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}

/// The cases under `key` in a fixture. There is always at least one.
pub fn cases(fixture: &str, key: &str) -> Vec<Value> {
    let path = format!("{}/tests/fixtures/{fixture}.json", env!("CARGO_MANIFEST_DIR"));
    let all: Value = serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
    let cases = all[key].as_array().unwrap().clone();
    assert!(!cases.is_empty());
    cases
}

pub fn text<'a>(case: &'a Value, key: &str) -> &'a str {
    case[key].as_str().unwrap()
}

pub fn whole(case: &Value, key: &str) -> u64 {
    case[key].as_u64().unwrap()
}

/// Within one part in 10⁹.
#[track_caller]
pub fn assert_exact(actual: f64, expected: &Value) {
    let expected = expected.as_f64().unwrap();
    assert!((actual - expected).abs() <= expected * 1e-9, "{actual} is not {expected}");
}

/// Pearson's statistic for draws that should be spread evenly over `0..sides`.
pub fn chi_square(sides: usize, mut draw: impl FnMut() -> usize) -> f64 {
    let mut seen = vec![0.0; sides];
    for _ in 0..sides * 10_000 {
        seen[draw()] += 1.0;
    }
    seen.iter().map(|count| (count - 1e4) * (count - 1e4) / 1e4).sum()
}
