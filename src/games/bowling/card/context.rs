//! The models have no clock and no random source, so each action brings what it needs of both.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use recreo::bowling::{BowlerId, CardId, NaiveDate};

#[derive(Clone, Debug)]
pub struct WithContext<A> {
    pub action: A,
    pub context: ActionContext,
}

#[derive(Clone, Debug)]
pub struct ActionContext {
    /// In milliseconds since 1970. It only tells whether a night is over.
    pub now: u64,
    pub today: NaiveDate,
    pub ids: Ids,
}

/// As many random ids as an action needs, from one seed.
#[derive(Clone, Debug)]
pub struct Ids(Xoshiro256PlusPlus);

impl Ids {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// It has 52 bits, so that any program that reads JSON keeps it whole.
    pub fn draw(&mut self) -> u64 {
        self.0.next_u64() >> 12
    }

    pub fn card(&mut self) -> CardId {
        CardId(self.draw())
    }

    /// It is shorter, as it only has to differ from those of its series.
    pub fn bowler(&mut self) -> BowlerId {
        BowlerId(self.0.next_u32().into())
    }
}
