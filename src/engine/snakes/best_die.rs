//! Which of two dice to play.

use super::chain::{Chain, FACES, PER_FACE};
use super::{Roll, Rules};

/// Two means that differ by no more than this share of them count as equal.
const EQUAL: f64 = 1e-9;
/// A gain under this share of a mean is a rounding error.
const ROUNDING: f64 = 1e-12;

/// The best play under [`Rules::with_choice_of_die`]: the die that leaves the fewest moves to go on average, for a
/// player who always picks so. Between two that are equal, it is the one that ends further on.
///
/// ```
/// use recreo::snakes::{BestDie, Roll, Rules};
///
/// let [four, six] = [4, 6].map(|face| Roll::new(face).expect("a face of the die"));
/// assert_eq!(BestDie::compute(&Rules::default()).pick(0, [four, six]), four); // up the first ladder
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct BestDie {
    rules: Rules,
    /// For each square short of the goal.
    moves_to_go: Vec<f64>,
}

impl BestDie {
    /// Starts from a player who picks either die, and improves on their picks until nothing more is gained.
    pub fn compute(rules: &Rules) -> Self {
        let solve = |chain: Chain| {
            let moves_to_go = chain.mean_moves().expect("under any rules, the goal can be reached");
            Self { rules: *rules, moves_to_go }
        };
        let mut best = solve(Chain::new(rules));
        loop {
            let next = solve(Chain::new(rules).played_by(&best));
            let mut means = next.moves_to_go.iter().zip(&best.moves_to_go);
            if !means.any(|(new, old)| *new < old * (1.0 - ROUNDING)) {
                return next;
            }
            best = next;
        }
    }

    /// The die to play from `from`. If both end on the same square, it is the first.
    pub fn pick(&self, from: u32, [first, second]: [Roll; 2]) -> Roll {
        let ends = [first, second].map(|roll| self.rules.step(from, roll).1);
        let [after_first, after_second] = ends.map(|end| self.moves_to_go(end));
        let are_equal = (after_first - after_second).abs() <= EQUAL * after_first.max(after_second);
        let is_first_best = if are_equal { ends[0] >= ends[1] } else { after_first < after_second };
        if is_first_best { first } else { second }
    }

    /// The mean number of moves from `position`, which a token can reach, to the goal.
    pub fn moves_to_go(&self, position: u32) -> f64 {
        self.moves_to_go.get(position as usize).copied().unwrap_or(0.0)
    }

    /// The face that is played from `from`, for each of the 36 ways in which two dice can fall.
    pub(super) fn picks(&self, from: u32) -> impl Iterator<Item = Roll> {
        Roll::all().flat_map(move |first| Roll::all().map(move |second| self.pick(from, [first, second])))
    }

    /// The chance that each face is the one played from `from`.
    pub(super) fn face_chances(&self, from: u32) -> [f64; FACES] {
        let mut ways = [0.0; FACES];
        for roll in self.picks(from) {
            ways[usize::from(roll.face() - 1)] += 1.0;
        }
        ways.map(|ways| ways * PER_FACE * PER_FACE)
    }
}
