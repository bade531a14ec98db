use std::cmp::Reverse;
use std::rc::Rc;

use recreo::class::{CaseSet, Mistake};

use super::MarkedOutput;

const HARDEST_SHOWN: usize = 5;

/// How a class did as a whole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassSummary {
    /// How many outputs were marked.
    pub marked: usize,
    pub unmarked: usize,
    /// How many have every case right.
    pub all_right: usize,
    /// For each case, how many have it wrong.
    pub wrong_by_case: Vec<usize>,
    /// Each mistake that was found and in how many, from the commonest.
    pub mistakes: Vec<(Mistake, usize)>,
}

impl ClassSummary {
    pub fn of(set: &CaseSet, outputs: &[Rc<MarkedOutput>]) -> Self {
        let markings: Vec<_> = outputs.iter().filter_map(|output| output.marking.as_ref().ok()).collect();
        let mut wrong_by_case = vec![0; set.cases().len()];
        markings.iter().flat_map(|marking| &marking.wrong).for_each(|wrong| wrong_by_case[wrong.index] += 1);
        let known = set.exercise().mistakes();
        let found_in = |&mistake| markings.iter().filter(|marking| marking.mistake == Some(mistake)).count();
        let counts: Vec<_> = known.iter().map(found_in).collect();
        Self {
            marked: markings.len(),
            unmarked: outputs.len() - markings.len(),
            all_right: markings.iter().filter(|marking| marking.wrong.is_empty()).count(),
            wrong_by_case,
            mistakes: ranked(&counts).into_iter().map(|place| (known[place], counts[place])).collect(),
        }
    }

    /// The places of the few cases that most have wrong, from the hardest.
    pub fn hardest_cases(&self) -> Vec<usize> {
        ranked(&self.wrong_by_case).into_iter().take(HARDEST_SHOWN).collect()
    }
}

/// The places of the counts that are not 0, from the highest.
fn ranked(counts: &[usize]) -> Vec<usize> {
    let mut places: Vec<_> = (0..counts.len()).filter(|&place| counts[place] > 0).collect();
    places.sort_unstable_by_key(|&place| (Reverse(counts[place]), place));
    places
}
