//! What is wrong with a card's text.

use recreo::bowling::{Card, Format};

use super::reading::{self, Fault, Row};

const MOST_LISTED: usize = 12;
/// Characters quoted on each side of an error's place.
const CONTEXT: usize = 40;

/// What a card's text holds besides the card.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TextErrors {
    pub has_too_many_bowlers: bool,
    pub has_final_scores: bool,
    /// The first of the lines that can't be read.
    pub listed: Vec<UnreadLine>,
    /// How many more there are.
    pub unlisted: usize,
    /// The first line that is a whole game in two ways, and the score of the way that was not taken.
    pub other_score: Option<(usize, u16)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnreadLine {
    pub number: usize,
    pub fault: Fault,
    /// The part that is at fault, with what comes `before` and `after` it.
    pub found: String,
    pub before: String,
    pub after: String,
}

impl TextErrors {
    pub fn find(text: &str, format: Format) -> Self {
        let (mut errors, mut games, mut last_unread) = (Self::default(), 0, 0);
        for row in reading::read(text, Some(format)) {
            let found = row.content.as_ref().ok();
            games += usize::from(found.is_some_and(|found| found.play.game().is_some()));
            errors.other_score = errors.other_score.or_else(|| Some((row.number, found?.other_score?)));
            // A line with several final scores is listed once.
            let Some(fault) = row.entry().err().filter(|_| row.number != last_unread) else { continue };
            last_unread = row.number;
            errors.has_final_scores |= matches!(fault, Fault::FinalScore(_));
            if errors.listed.len() < MOST_LISTED {
                errors.listed.push(UnreadLine::new(&row, fault));
            } else {
                errors.unlisted += 1;
            }
        }
        errors.has_too_many_bowlers = games > Card::MAX_BOWLERS;
        errors
    }

    /// Whether some of the text is not on the card.
    pub fn has_any(&self) -> bool {
        self.has_too_many_bowlers || !self.listed.is_empty()
    }

    pub fn belongs_on_import_page(&self) -> bool {
        self.has_too_many_bowlers || self.has_final_scores
    }
}

impl UnreadLine {
    pub(super) fn new(Row { number, text, .. }: &Row, fault: Fault) -> Self {
        let place = match &fault {
            Fault::Slip(error) => error.place.clone(),
            _ => 0..0,
        };
        let [start, end] = [place.start, place.end].map(|byte| text.floor_char_boundary(byte));
        let start_of = |text: &str| text.chars().take(CONTEXT).collect();
        let before = &text[..start];
        Self {
            number: *number,
            fault,
            found: start_of(&text[start..end]),
            before: before[before.char_indices().nth_back(CONTEXT).map_or(0, |(at, _)| at)..].into(),
            after: start_of(&text[end..]),
        }
    }
}
