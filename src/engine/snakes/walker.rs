//! Where one token may be, round after round.

use std::ops::Range;

use super::chain::{FACES, PER_FACE};
use super::transitions::Transitions;

/// Chances over a run of positions at or past the goal. The run starts where it must, so that a token
/// far past the goal costs no more than one just beyond it.
#[derive(Clone, Default)]
pub(super) struct Spread {
    start: usize,
    chances: Vec<f64>,
}

impl Spread {
    pub(super) fn total(&self) -> f64 {
        self.chances.iter().sum()
    }

    pub(super) fn plus(&self, other: &Self) -> Self {
        let mut sum = self.clone();
        for (offset, &chance) in other.chances.iter().enumerate().filter(|(_, chance)| **chance > 0.0) {
            sum.add(other.start + offset, chance);
        }
        sum
    }

    pub(super) fn positions(&self) -> Range<usize> {
        self.start..self.start + self.chances.len()
    }

    pub(super) fn at(&self, position: usize) -> f64 {
        position.checked_sub(self.start).and_then(|offset| self.chances.get(offset)).copied().unwrap_or(0.0)
    }

    fn add(&mut self, position: usize, chance: f64) {
        if self.chances.is_empty() {
            self.start = position;
        }
        while position < self.start {
            self.chances.insert(0, 0.0);
            self.start -= 1;
        }
        while position >= self.start + self.chances.len() {
            self.chances.push(0.0);
        }
        self.chances[position - self.start] += chance;
    }

    /// After one more roll. There are no jumps past the goal.
    pub(super) fn rolled(&self) -> Self {
        if self.chances.is_empty() {
            return Self::default();
        }
        let mut chances = vec![0.0; self.chances.len() + FACES - 1];
        for (offset, chance) in self.chances.iter().enumerate() {
            for face in 0..FACES {
                chances[offset + face] += chance * PER_FACE;
            }
        }
        Self { start: self.start + 1, chances }
    }
}

pub(super) struct Walker {
    /// The chance of being on each square short of the goal.
    pub(super) on_board: Vec<f64>,
    /// Their sum.
    pub(super) still_playing: f64,
}

impl Walker {
    /// A token that is surely at `position`, and where it is if that is not short of the goal.
    pub(super) fn at(position: usize, goal: usize) -> (Self, Spread) {
        let mut walker = Self { on_board: vec![0.0; goal], still_playing: 0.0 };
        let mut arrived = Spread::default();
        match walker.on_board.get_mut(position) {
            Some(chance) => (*chance, walker.still_playing) = (1.0, 1.0),
            None => arrived.add(position, 1.0),
        }
        (walker, arrived)
    }

    /// Takes one roll or turn, and gives the chances of arriving with that very one.
    pub(super) fn advance(&mut self, transitions: &Transitions) -> Spread {
        let goal = transitions.goal();
        let mut after = vec![0.0; goal + FACES];
        for (chance, ends) in self.on_board.iter().zip(&transitions.0).filter(|(chance, _)| **chance > 0.0) {
            for &(end, share) in ends {
                after[end] += chance * share;
            }
        }
        let chances = after.split_off(goal);
        self.still_playing = after.iter().sum();
        self.on_board = after;
        Spread { start: goal, chances }
    }
}
