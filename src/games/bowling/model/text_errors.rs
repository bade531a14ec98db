//! What is wrong with a card's text.

use recreo::bowling::{Card, Cause, Format, Line, LineError, read_lines_in};

const MOST_LISTED: usize = 12;
/// Characters quoted on each side of an error's place.
const CONTEXT: usize = 40;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TextErrors {
    pub has_too_many_bowlers: bool,
    /// The first of the lines that can't be read.
    pub listed: Vec<UnreadLine>,
    /// How many more there are.
    pub unlisted: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct UnreadLine {
    pub number: usize,
    pub frame: usize,
    pub cause: Cause,
    /// The part that is at fault, with what comes `before` and `after` it.
    pub found: String,
    pub before: String,
    pub after: String,
}

impl TextErrors {
    /// `None` if all of `text` is on the card.
    pub fn find(text: &str, format: Format) -> Option<Self> {
        let (mut errors, mut bowlers) = (Self::default(), 0);
        for line in read_lines_in(text, format) {
            match &line.entry {
                Ok(_) => bowlers += 1,
                Err(error) if errors.listed.len() < MOST_LISTED => {
                    errors.listed.push(UnreadLine::new(&line, error))
                }
                Err(_) => errors.unlisted += 1,
            }
        }
        errors.has_too_many_bowlers = bowlers > Card::MAX_BOWLERS;
        (errors != Self::default()).then_some(errors)
    }
}

impl UnreadLine {
    fn new(line: &Line, LineError { frame, place, cause }: &LineError) -> Self {
        let start_of = |text: &str| text.chars().take(CONTEXT).collect();
        let before = &line.text[..place.start];
        Self {
            number: line.number,
            frame: *frame,
            cause: *cause,
            found: start_of(&line.text[place.clone()]),
            before: before[before.char_indices().nth_back(CONTEXT).map_or(0, |(at, _)| at)..].into(),
            after: start_of(&line.text[place.end..]),
        }
    }
}
