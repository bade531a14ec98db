//! [`Rules::step`] as a table, three rolls at a time, so that a simulation crosses the board quickly.
//!
//! A **stride** is three rolls of one player, as the digits of a number in base six, the lowest first.

use crate::snakes::{Roll, Rules};

pub(super) const ROLLS_IN_A_STRIDE: u32 = 3;
pub(super) const STRIDES: usize = (Roll::FACES as usize).pow(ROLLS_IN_A_STRIDE);

/// For each square short of the goal, where each stride leaves a token. `None` if it arrives on the way.
#[derive(Clone, Debug)]
pub(super) struct StrideTable(Vec<[Option<u8>; STRIDES]>);

impl StrideTable {
    pub(super) fn new(rules: &Rules) -> Self {
        let goal = rules.board().goal();
        let step = |from, roll| Some(rules.step(from, roll).1).filter(|&to| to < goal);
        let end = |from, stride| rolls(stride as u8).into_iter().try_fold(from, step).map(|to| to as u8);
        Self((0..goal).map(|from| std::array::from_fn(|stride| end(from, stride))).collect())
    }

    pub(super) fn end(&self, from: u32, stride: u8) -> Option<u32> {
        self.0[from as usize][usize::from(stride)].map(u32::from)
    }
}

pub(super) fn rolls(stride: u8) -> [Roll; ROLLS_IN_A_STRIDE as usize] {
    let faces = Roll::FACES;
    [stride % faces, stride / faces % faces, stride / faces / faces].map(Roll::from_index)
}
