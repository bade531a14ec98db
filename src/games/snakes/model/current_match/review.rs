//! How well the players chose between their dice.

use recreo::snakes::{BestDie, Roll};

use super::Match;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// For each seat, how many picks were of the best die, and how many there were. A double is no pick.
    pub scores: Vec<(u32, u32)>,
    pub misses: Vec<Miss>,
}

/// A pick of the worse die.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Miss {
    /// Which move it was, from 1.
    pub number: usize,
    pub from: u32,
    pub best: Roll,
    /// Where the best die would have ended.
    pub best_end: u32,
    /// The moves that it would have saved, on average.
    pub cost: f64,
}

impl Match {
    pub fn review(&self, best_die: &BestDie) -> Review {
        let rules = &self.setup.rules;
        let mut review = Review { scores: vec![(0, 0); rules.players()], misses: Vec::new() };
        for ((step, throw), number) in self.moves.iter().zip(&self.throws).zip(1..) {
            let Some(other) = throw.other.filter(|&other| other != step.roll) else { continue };
            let (best, score) = (best_die.pick(step.from, [step.roll, other]), &mut review.scores[step.seat]);
            *score = (score.0 + u32::from(best == step.roll), score.1 + 1);
            if best != step.roll {
                let best_end = rules.step(step.from, best).1;
                let cost = best_die.moves_to_go(step.to) - best_die.moves_to_go(best_end);
                review.misses.push(Miss { number, from: step.from, best, best_end, cost });
            }
        }
        review
    }
}
