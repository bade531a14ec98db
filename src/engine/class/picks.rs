use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// The seeded choices from which a set of cases is made.
pub(super) struct Picks(Xoshiro256PlusPlus);

impl Picks {
    pub(super) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// One of `0..count`. It is a plain remainder, since rand's ranges may give other values in another version.
    pub(super) fn below(&mut self, count: u8) -> u8 {
        (self.0.next_u64() % u64::from(count)) as u8
    }

    /// The first thing that `draw` gives.
    pub(super) fn retry<T>(&mut self, draw: impl Fn(&mut Self) -> Option<T>) -> T {
        loop {
            if let Some(drawn) = draw(self) {
                return drawn;
            }
        }
    }
}
