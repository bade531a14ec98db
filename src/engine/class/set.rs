use std::ops::RangeInclusive;

use thiserror::Error;

use super::picks::Picks;
use super::{Case, Exercise, Miscount, Mistake, SnakesEnding, read_output};

/// Test cases that catch each of an exercise's mistakes, and tell every two of them apart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CaseSet {
    exercise: Exercise,
    cases: Vec<Case>,
    answers: Vec<String>,
    /// What a program with each mistake answers.
    mistaken: Vec<(Mistake, Vec<String>)>,
}

/// The number of cases is outside [`CaseSet::SIZES`].
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error("bad number of cases")]
pub struct BadSize;

/// How an output did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Marking {
    /// How many cases it has right.
    pub right: usize,
    /// The others, in order.
    pub wrong: Vec<WrongCase>,
    /// The mistake of a program with which it agrees on every case, if there is one.
    pub mistake: Option<Mistake>,
}

/// A case that an output has wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrongCase {
    /// Its place in the set, from 0.
    pub index: usize,
    /// The output's answer, as [`read_output`] gives it.
    pub printed: String,
}

impl CaseSet {
    /// How many cases a set may have.
    pub const SIZES: RangeInclusive<usize> = 10..=500;

    /// The same exercise, seed and size give the same cases for ever, under either ending. A larger set begins with
    /// the smaller one.
    pub fn new(exercise: Exercise, seed: u64, size: usize) -> Result<Self, BadSize> {
        if !Self::SIZES.contains(&size) {
            return Err(BadSize);
        }
        let cases = draw_cases(exercise, &mut Picks::new(seed), size);
        let answers_with = |mistake| cases.iter().map(|case| case.answer_with(mistake)).collect();
        let mistaken =
            exercise.mistakes().iter().map(|&mistake| (mistake, answers_with(Some(mistake)))).collect();
        Ok(Self { exercise, answers: answers_with(None), mistaken, cases })
    }

    /// The exercise.
    pub fn exercise(&self) -> Exercise {
        self.exercise
    }

    /// The cases, which are all different.
    pub fn cases(&self) -> &[Case] {
        &self.cases
    }

    /// The right answer to the case at `index`.
    pub fn answer(&self, index: usize) -> &str {
        &self.answers[index]
    }

    /// The cases, a line each, ready for `program < cases.txt`.
    pub fn inputs(&self) -> String {
        self.cases.iter().map(|case| format!("{case}\n")).collect()
    }

    /// What a program with just this mistake, or none, prints for them.
    pub fn output_with(&self, mistake: Option<Mistake>) -> String {
        self.cases.iter().map(|case| case.answer_with(mistake) + "\n").collect()
    }

    /// Marks what a program printed.
    pub fn mark(&self, output: &str) -> Result<Marking, Miscount> {
        let printed = read_output(self.exercise, self.cases.len(), output)?;
        let mistake =
            self.mistaken.iter().find(|(_, answers)| *answers == printed).map(|&(mistake, _)| mistake);
        let wrong =
            self.wrong_among(&printed).map(|(index, printed)| WrongCase { index, printed: printed.clone() });
        let wrong: Vec<_> = wrong.collect();
        Ok(Marking { right: self.cases.len() - wrong.len(), wrong, mistake })
    }

    /// The shortest case that shows `mistake`. `None` if that belongs to another exercise.
    pub fn shortest_showing(&self, mistake: Mistake) -> Option<WrongCase> {
        let (_, answers) = self.mistaken.iter().find(|&&(known, _)| known == mistake)?;
        let (index, printed) =
            self.wrong_among(answers).min_by_key(|&(index, _)| self.cases[index].length())?;
        Some(WrongCase { index, printed: printed.clone() })
    }

    fn wrong_among<'a>(&self, printed: &'a [String]) -> impl Iterator<Item = (usize, &'a String)> {
        printed.iter().enumerate().filter(|&(index, printed)| *printed != self.answers[index])
    }
}

/// First the kinds that every set has, then cases that tell programs apart, and then any.
///
/// The first two sorts fit in the smallest set. Bowling's first cases tell all its programs apart, and roulette's all but
/// two. In snakes each case splits a group of the six programs, so each ending needs at most five.
fn draw_cases(exercise: Exercise, picks: &mut Picks, size: usize) -> Vec<Case> {
    let mut agreeing = pairs_of_programs(exercise);
    let mut first_cases = exercise.first_cases(picks).into_iter();
    let (mut cases, worked_case) = (Vec::with_capacity(size), exercise.worked_case());
    while cases.len() < size {
        let is_required = first_cases.len() > 0;
        let case = first_cases.next().unwrap_or_else(|| exercise.draw_case(picks));
        if case == worked_case || cases.contains(&case) {
            continue;
        }
        let pairs_before = agreeing.len();
        agreeing.retain(|&(ending, one, other)| {
            let case = case.with_ending(ending);
            case.answer_with(one) == case.answer_with(other)
        });
        if is_required || pairs_before == 0 || agreeing.len() < pairs_before {
            cases.push(case);
        }
    }
    cases
}

/// Every two programs, under each ending.
fn pairs_of_programs(exercise: Exercise) -> Vec<(SnakesEnding, Option<Mistake>, Option<Mistake>)> {
    let mut pairs = Vec::new();
    for (place, one) in exercise.programs().enumerate() {
        for other in exercise.programs().take(place) {
            pairs.extend(SnakesEnding::BOTH.map(|ending| (ending, one, other)));
        }
    }
    pairs
}
