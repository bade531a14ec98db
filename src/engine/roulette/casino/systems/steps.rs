use std::fmt;

use thiserror::Error;

use super::Outcome;
use crate::input::{is_blank, is_dash, read_amount};

/// A player's own system, such as `1-3-2-6`: how many times over the layout is played at each step. It goes on a step
/// after one outcome, and back to the first after the other, or after the last step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Steps {
    multiples: [u16; Self::MAX],
    count: usize,
    goes_on_after: Outcome,
}

/// Why a text is not a system's steps.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub enum StepsError {
    /// It has none.
    #[error("no step")]
    Empty,
    /// It has this many, which is more than [`Steps::MAX`].
    #[error("{0} steps are too many")]
    TooMany(usize),
    /// A step is not a whole number from 1 to [`Steps::MAX_MULTIPLE`].
    #[error("step {place}, {text}, is out of range")]
    BadStep {
        /// Its place, from 1.
        place: usize,
        /// The step, as written.
        text: String,
    },
}

impl Steps {
    /// The most steps.
    pub const MAX: usize = 20;
    /// The most times over that a step may play the layout.
    pub const MAX_MULTIPLE: u16 = 1_000;

    /// Reads steps with hyphens, commas, semicolons or spaces between them.
    pub fn read(text: &str, goes_on_after: Outcome) -> Result<Self, StepsError> {
        // No step is 000, so this comma separates nothing.
        let text = text.replace("1,000", "1000");
        let words = text.split(|c| is_blank(c) || matches!(c, ',' | ';' | '[' | ']' | '(' | ')' | '"'));
        let written: Vec<&str> = words.flat_map(split_at_hyphens).collect();
        if written.is_empty() {
            return Err(StepsError::Empty);
        } else if written.len() > Self::MAX {
            return Err(StepsError::TooMany(written.len()));
        }
        let mut multiples = [0; Self::MAX];
        for (index, &text) in written.iter().enumerate() {
            let multiple = read_amount(text).ok().filter(|&multiple| multiple <= Self::MAX_MULTIPLE.into());
            let refusal = || StepsError::BadStep { place: index + 1, text: text.into() };
            multiples[index] = multiple.ok_or_else(refusal)? as u16;
        }
        Ok(Self { multiples, count: written.len(), goes_on_after })
    }

    /// How many times over each step plays the layout.
    pub fn multiples(&self) -> &[u16] {
        &self.multiples[..self.count]
    }

    /// The outcome after which it goes on a step.
    pub fn goes_on_after(&self) -> Outcome {
        self.goes_on_after
    }
}

/// A hyphen that starts a number is its minus sign, and stays on it to be refused.
fn split_at_hyphens(word: &str) -> Vec<&str> {
    let is_negative = word.starts_with(is_dash) && !word.chars().all(is_dash);
    if is_negative { vec![word] } else { word.split(is_dash).filter(|step| !step.is_empty()).collect() }
}

impl fmt::Display for Steps {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.multiples().iter().map(u16::to_string).collect::<Vec<_>>().join("-"))
    }
}
