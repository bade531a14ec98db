use crate::chance::Draws;
use crate::snakes::{BestDie, Roll, Rules};

const PAIRS: u8 = Roll::FACES * Roll::FACES;

/// Rolls two dice, and picks the best.
#[derive(Clone, Debug)]
pub(super) struct Pairs {
    /// For each square short of the goal, the die that is played of each pair.
    picks: Vec<Vec<Roll>>,
    dice: Draws,
}

impl Pairs {
    pub(super) fn new(rules: &Rules, seed: u64) -> Self {
        let best = BestDie::compute(rules);
        let picks = (0..rules.board().goal()).map(|from| best.picks(from).collect()).collect();
        Self { picks, dice: Draws::new(seed, PAIRS) }
    }

    #[inline(always)]
    pub(super) fn roll_from(&mut self, square: u32) -> Roll {
        self.picks[square as usize][usize::from(self.dice.next())]
    }
}
