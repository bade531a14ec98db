use super::{Lane, PERFECT};

const SCORES: usize = PERFECT as usize + 1;

/// How many of all possible games end on each score. Two games differ if any ball's pin count does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoreCounts(Vec<u64>);

/// All that the rest of a game depends on: the lane, and how many earlier frames wait for each of the
/// next two balls.
type Prospect = (Lane, [usize; 2]);

impl ScoreCounts {
    /// Counts them ball by ball, merging games that have the same prospect.
    pub fn compute() -> Self {
        let mut finished = vec![0; SCORES];
        let mut open: Vec<(Prospect, Vec<u64>)> = vec![((Lane::default(), [0, 0]), vec![1])];
        while !open.is_empty() {
            for ((lane, waiting), by_score) in std::mem::take(&mut open) {
                for (pins, next) in (0..).map_while(|pins| Some((pins, lane.after(pins).ok()?))) {
                    let bonus = lane.bonus_balls(pins);
                    let prospect = (next, [waiting[1] + usize::from(bonus > 0), usize::from(bonus > 1)]);
                    let counts = if next.is_over() { &mut finished } else { counts_of(&mut open, prospect) };
                    let gain = usize::from(pins) * (1 + waiting[0]);
                    for (count, games) in counts[gain..].iter_mut().zip(&by_score) {
                        *count += games;
                    }
                }
            }
        }
        Self(finished)
    }

    /// The number of games for each score, from 0 to 300.
    pub fn by_score(&self) -> &[u64] {
        &self.0
    }

    /// The number of possible games.
    pub fn total(&self) -> u64 {
        self.0.iter().sum()
    }

    /// The fraction of them that score strictly less than `score`.
    pub fn share_below(&self, score: u16) -> f64 {
        self.0.iter().take(score.into()).sum::<u64>() as f64 / self.total() as f64
    }

    /// The score that most games end on.
    pub fn commonest(&self) -> u16 {
        (0..=PERFECT).max_by_key(|&score| self.0[usize::from(score)]).unwrap_or(0)
    }
}

fn counts_of(open: &mut Vec<(Prospect, Vec<u64>)>, prospect: Prospect) -> &mut Vec<u64> {
    let index = open.iter().position(|(known, _)| *known == prospect).unwrap_or_else(|| {
        open.push((prospect, vec![0; SCORES]));
        open.len() - 1
    });
    &mut open[index].1
}
