//! Fair draws from any generator, and what a simulation makes of many of them.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};

/// Stands for a chance that is too small for a float, so that only the impossible is 0.
pub(crate) const TRACE: f64 = f64::MIN_POSITIVE;

/// An exact chance under this has no digit that can be trusted. It only says that the thing is possible.
pub const SMALLEST_EXACT: f64 = 1e-300;

/// One of `0..sides`, each equally likely. rand's `unbiased` feature makes that exact.
pub(crate) fn draw(rng: &mut impl Rng, sides: u8) -> u8 {
    rng.random_range(0..sides)
}

/// A seeded stream of fair draws from `0..sides`, for simulations.
///
/// A 56-bit word is read as a fraction, and its first digits in base `sides` are the draws. Words that
/// would favour some run of digits are thrown away (Lemire's rejection, applied to the whole word).
#[derive(Clone, Debug)]
pub(crate) struct Draws {
    rng: Xoshiro256PlusPlus,
    sides: u64,
    /// A word is thrown away if less than this is left of it after its digits.
    surplus: u64,
    /// The digits of the current word.
    digits: [u8; DIGITS],
    used: usize,
}

const FRACTION_BITS: u32 = 56;
const FRACTION_MASK: u64 = (1 << FRACTION_BITS) - 1;
/// So few that under one word in 256 is thrown away, even in base 256.
const DIGITS: usize = 6;

impl Draws {
    pub(crate) fn new(seed: u64, sides: u8) -> Self {
        let sides = u64::from(sides);
        let surplus = (1 << FRACTION_BITS) % sides.pow(DIGITS as u32);
        Self {
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
            sides,
            surplus,
            digits: [0; DIGITS],
            used: DIGITS,
        }
    }

    #[inline(always)]
    pub(crate) fn next(&mut self) -> u8 {
        if self.used == DIGITS {
            self.read_word();
        }
        self.used += 1;
        self.digits[self.used - 1]
    }

    fn read_word(&mut self) {
        self.used = 0;
        loop {
            let mut fraction = self.rng.next_u64() >> (64 - FRACTION_BITS);
            for digit in &mut self.digits {
                let product = fraction * self.sides;
                (*digit, fraction) = ((product >> FRACTION_BITS) as u8, product & FRACTION_MASK);
            }
            if fraction >= self.surplus {
                return;
            }
        }
    }
}

/// A simulated figure with its 95% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    /// The figure observed.
    pub value: f64,
    /// The lower end of the interval.
    pub low: f64,
    /// The upper end of the interval.
    pub high: f64,
}

const Z_95: f64 = 1.959_963_984_540_054;

impl Estimate {
    /// The mean of a sample in which `counts[x]` runs gave `x`. It takes two runs to know a spread;
    /// with one, the interval is unbounded.
    pub(crate) fn of_mean(counts: &[u64]) -> Option<Self> {
        let sum = |weigh: &dyn Fn(f64) -> f64| -> f64 {
            counts.iter().enumerate().map(|(x, &count)| count as f64 * weigh(x as f64)).sum()
        };
        let runs = sum(&|_| 1.0);
        let value = sum(&|x| x) / runs;
        let squares = sum(&|x| (x - value) * (x - value));
        let margin = if runs > 1.0 { Z_95 * (squares / (runs - 1.0) / runs).sqrt() } else { f64::INFINITY };
        (runs > 0.0).then_some(Self { value, low: value - margin, high: value + margin })
    }

    /// A share, with Wilson's interval, which stays honest when there is no hit at all.
    pub(crate) fn of_share(hits: u64, runs: u64) -> Option<Self> {
        let n = runs as f64;
        let value = hits as f64 / n;
        let pull = Z_95 * Z_95 / n;
        let centre = (value + pull / 2.0) / (1.0 + pull);
        let margin = (pull * value * (1.0 - value) + pull * pull / 4.0).sqrt() / (1.0 + pull);
        let low = if hits == 0 { 0.0 } else { centre - margin };
        let high = if hits == runs { 1.0 } else { centre + margin };
        (runs > 0).then_some(Self { value, low, high })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn consecutive_draws_are_fair_and_independent() {
        let mut draws = Draws::new(1, 6);
        let mut pairs = [0.0; 36];
        for _ in 0..360_000 {
            pairs[usize::from(draws.next() * 6 + draws.next())] += 1.0;
        }
        let chi_square: f64 = pairs.iter().map(|seen| (seen - 1e4) * (seen - 1e4) / 1e4).sum();
        // The 99.9th percentile for 35 degrees of freedom.
        assert!(chi_square < 66.62, "{chi_square}");
    }

    #[test]
    fn intervals_match_hand_calculations() {
        // 1, 2, 3: mean 2, standard deviation 1, so 1.96 / √3 either way.
        let mean = Estimate::of_mean(&[0, 1, 1, 1]).unwrap();
        assert!((mean.low - 0.8684).abs() < 1e-4 && (mean.high - 3.1316).abs() < 1e-4);
        // No hit in 100: up to z² / (100 + z²).
        let share = Estimate::of_share(0, 100).unwrap();
        assert!(share.low == 0.0 && (share.high - 0.036_993).abs() < 1e-6);
        assert_eq!((Estimate::of_mean(&[0, 0]), Estimate::of_share(0, 0)), (None, None));
    }
}
