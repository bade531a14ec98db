//! What the games' simulations have in common.

use super::link::{BadParam, Link};
use super::value::{ValueError, read_whole};

const MAX_RUNS: u64 = 10_000_000;

/// A seeded simulation that can be worked on a little at a time.
pub trait Simulation: 'static {
    /// The rules or the plan that it follows.
    type Subject: Copy + PartialEq;

    fn start(subject: Self::Subject, seed: u64, runs: u64) -> Self;

    /// Does about `steps` steps of work, and returns whether every run is done.
    fn advance(&mut self, steps: u32) -> bool;

    /// The runs finished so far.
    fn runs(&self) -> u64;
}

/// What a link says about a simulation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SimulationParams {
    pub runs: Option<u64>,
    pub seed: Option<u64>,
}

impl SimulationParams {
    pub fn read<E: From<ValueError>>(link: &Link) -> Result<Self, BadParam<E>> {
        Ok(Self { runs: link.read("runs", read_runs)?, seed: link.read("seed", read_seed)? })
    }

    pub fn add_to(self, link: Link) -> Link {
        link.with_optional("runs", self.runs).with_optional("seed", self.seed)
    }
}

pub fn read_runs(text: &str) -> Result<u64, ValueError> {
    read_whole(text, 1..=MAX_RUNS)
}

/// `u64::MAX` is left out, since every larger number reads as that.
pub fn read_seed(text: &str) -> Result<u64, ValueError> {
    read_whole(text, 0..=u64::MAX - 1)
}
