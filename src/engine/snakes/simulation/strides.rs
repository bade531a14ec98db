//! [`Rules::step`] as a table, three rolls at a time, so that a simulation crosses the board quickly.
//!
//! A **stride** is three rolls of one player, as the digits of a number in base six, the lowest first.

use crate::snakes::{Roll, Rules};

pub(super) const ROLLS_IN_A_STRIDE: u32 = 3;
pub(super) const STRIDES: usize = (Roll::FACES as usize).pow(ROLLS_IN_A_STRIDE);

/// In the table, in place of a square: the token reaches the goal during the stride.
pub(super) const ARRIVES: u8 = u8::MAX;

/// For each square short of the goal, where each stride leaves a token.
#[derive(Clone, Debug)]
pub(super) struct StrideTable(Vec<[u8; STRIDES]>);

impl StrideTable {
    pub(super) fn new(rules: &Rules) -> Self {
        let goal = rules.board().goal();
        let step = |from, roll| Some(rules.step(from, roll).1).filter(|&to| to < goal);
        let end = |from, mut stride| {
            let end = (0..ROLLS_IN_A_STRIDE).try_fold(from, |from, _| step(from, take_roll(&mut stride)));
            end.map_or(ARRIVES, |square| square as u8)
        };
        Self((0..goal).map(|from| std::array::from_fn(|stride| end(from, stride as u8))).collect())
    }

    pub(super) fn end(&self, from: u8, stride: u8) -> u8 {
        self.0[usize::from(from)][usize::from(stride)]
    }
}

/// Takes the next roll out of `stride`.
pub(super) fn take_roll(stride: &mut u8) -> Roll {
    let roll = Roll::from_index(*stride % Roll::FACES);
    *stride /= Roll::FACES;
    roll
}
