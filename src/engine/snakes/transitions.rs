//! Where one roll, or one whole turn, may take a token from each square.

use super::chain::{FACES, PER_FACE};
use super::{BestDie, Roll, Rules};

/// A turn is followed for this many rolls. Under one in 10³⁰ is longer.
const LONGEST_TURN: usize = 40;

/// For each square short of the goal, the positions that can follow it, with their chances.
pub(super) struct Transitions(pub(super) Vec<Vec<(usize, f64)>>);

impl Transitions {
    pub(super) fn of_a_roll(rules: &Rules) -> Self {
        Self::new(rules, |_, _| false)
    }

    pub(super) fn of_a_turn(rules: &Rules) -> Self {
        Self::new(rules, |roll, position| rules.rolls_again(roll, position))
    }

    /// `goes_on` holds for one face at most.
    fn new(rules: &Rules, goes_on: impl Fn(Roll, u32) -> bool) -> Self {
        let goal = rules.board().goal();
        let best = rules.has_choice_of_die().then(|| BestDie::compute(rules));
        let face_chances = |from| best.as_ref().map_or([PER_FACE; FACES], |best| best.face_chances(from));
        let ends_from = |square| {
            let mut chances = vec![0.0; goal as usize + FACES];
            let mut rolling = Some((square, 1.0));
            for _ in 0..LONGEST_TURN {
                let Some((from, chance)) = rolling.take() else { break };
                for (roll, share) in Roll::all().zip(face_chances(from)) {
                    let to = rules.step(from, roll).1;
                    if goes_on(roll, to) {
                        rolling = Some((to, chance * share));
                    } else {
                        chances[to as usize] += chance * share;
                    }
                }
            }
            chances.into_iter().enumerate().filter(|&(_, chance)| chance > 0.0).collect()
        };
        Self((0..goal).map(ends_from).collect())
    }

    pub(super) fn goal(&self) -> usize {
        self.0.len()
    }
}
