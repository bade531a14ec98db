use recreo::bowling::LineError;

use super::row::{Fault, Row};

/// Characters quoted on each side of an error's place.
const CONTEXT: usize = 40;

/// A line of a text that is no game, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnreadLine {
    pub number: usize,
    pub fault: Fault,
    /// The part that is at fault, with what comes `before` and `after` it.
    pub found: String,
    pub before: String,
    pub after: String,
}

impl UnreadLine {
    pub fn new(row: &Row, fault: Fault) -> Self {
        Self::at(&row.text, row.number, fault)
    }

    pub fn slip(text: &str, number: usize, error: LineError) -> Self {
        Self::at(text, number, Fault::Slip(error))
    }

    fn at(text: &str, number: usize, fault: Fault) -> Self {
        let place = match &fault {
            Fault::Slip(error) => error.place.clone(),
            _ => 0..0,
        };
        let [start, end] = [place.start, place.end].map(|byte| text.floor_char_boundary(byte));
        let start_of = |text: &str| text.chars().take(CONTEXT).collect();
        let before = &text[..start];
        Self {
            number,
            fault,
            found: start_of(&text[start..end]),
            before: before[before.char_indices().nth_back(CONTEXT).map_or(0, |(at, _)| at)..].into(),
            after: start_of(&text[end..]),
        }
    }
}
