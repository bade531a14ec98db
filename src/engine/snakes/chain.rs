//! One token's moves as a Markov chain, which tells whether a board is playable, and which die is best.

use super::{BestDie, Roll, Rules};

pub(super) const FACES: usize = Roll::FACES as usize;
pub(super) const PER_FACE: f64 = 1.0 / FACES as f64;

pub(super) struct Chain {
    /// For each square before the goal, where each face of the die leaves a token.
    next: Vec<[usize; FACES]>,
    /// For the same squares, the chance that each face is played. None is 0, as a double leaves no choice.
    chances: Vec<[f64; FACES]>,
}

impl Chain {
    pub(super) fn new(rules: &Rules) -> Self {
        let mut next = vec![[0; FACES]; rules.board().goal() as usize];
        for (square, ends) in (0..).zip(&mut next) {
            for (end, roll) in ends.iter_mut().zip(Roll::all()) {
                *end = rules.step(square, roll).1 as usize;
            }
        }
        Self { chances: vec![[PER_FACE; FACES]; next.len()], next }
    }

    /// The same board, for a player who rolls two dice and picks the best.
    pub(super) fn played_by(self, best: &BestDie) -> Self {
        Self { chances: (0..self.goal() as u32).map(|square| best.face_chances(square)).collect(), ..self }
    }

    fn goal(&self) -> usize {
        self.next.len()
    }

    /// The mean number of moves to the goal from each square, 0 for those that can't be reached.
    /// The error is a square that can be reached, and from which the goal can't.
    pub(super) fn mean_moves(&self) -> Result<Vec<f64>, u32> {
        let goal = self.goal();
        let reachable = self.reachable();
        let leads_to_goal = self.leading_to_goal();
        if let Some(trap) = (0..goal).rfind(|&square| reachable[square] && !leads_to_goal[square]) {
            return Err(trap as u32);
        }

        // mean[s] = 1 + the average of mean[next]: one equation a square, with the 1 in the last column.
        let mut rows = vec![vec![0.0; goal + 1]; goal];
        for (square, row) in rows.iter_mut().enumerate() {
            row[square] = 1.0;
            if reachable[square] {
                row[goal] = 1.0;
                for (&end, chance) in
                    self.next[square].iter().zip(self.chances[square]).filter(|(end, _)| **end < goal)
                {
                    row[end] -= chance;
                }
            }
        }
        // Gauss-Jordan. The matrix is diagonally dominant, so it needs no pivoting.
        for column in 0..goal {
            let pivot = std::mem::take(&mut rows[column]);
            for row in rows.iter_mut().filter(|row| row.get(column).is_some_and(|&entry| entry != 0.0)) {
                let factor = row[column] / pivot[column];
                for index in column..goal + 1 {
                    row[index] -= factor * pivot[index];
                }
            }
            rows[column] = pivot;
        }
        Ok(rows.iter().enumerate().map(|(square, row)| row[goal] / row[square]).collect())
    }

    fn reachable(&self) -> Vec<bool> {
        let mut reachable = vec![false; self.goal()];
        let mut to_visit = vec![0];
        while let Some(square) = to_visit.pop() {
            if square < self.goal() && !std::mem::replace(&mut reachable[square], true) {
                to_visit.extend(self.next[square]);
            }
        }
        reachable
    }

    fn leading_to_goal(&self) -> Vec<bool> {
        let goal = self.goal();
        let mut leads = vec![false; goal];
        let is_new = |leads: &[bool], square: usize| {
            !leads[square] && self.next[square].iter().any(|&end| end >= goal || leads[end])
        };
        while let Some(square) = (0..goal).rfind(|&square| is_new(&leads, square)) {
            leads[square] = true;
        }
        leads
    }
}
