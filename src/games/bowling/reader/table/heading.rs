//! What one heading says of its column.

use super::Role;
use crate::games::bowling::reader::dates::{self, WrittenDate, YearForm};
use crate::games::bowling::reader::vocabulary::{Vocabulary, WordList};
use crate::games::bowling::reader::words::{folded, is_number, letters, words};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Heading {
    pub text: String,
    /// What it has in common with the other headings of its kind: `gf` for `G1F7`.
    pub(super) letters: String,
    pub(super) numbers: Vec<u32>,
    pub(super) meaning: Meaning,
    /// The day of the scores under it.
    pub(super) date: Option<WrittenDate>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Meaning {
    Known(Role),
    /// `7` may head a frame, a ball, a running total or a week.
    Number,
    /// `Result` may head scores, or something else.
    Result,
    /// `Game` may head a game's score, its marks or only its number, and `Ball` likewise.
    Game,
    /// It is empty, or a word such as `Bonus`, so the heading to its left may be merged over it.
    #[default]
    Continued,
    Unknown,
}

impl Heading {
    pub(super) fn read(text: &str, vocabulary: &Vocabulary) -> Self {
        let dated = dates::find(text, YearForm::MayBeMissing, vocabulary).or_else(|| {
            dates::from_serial(text).map(|_| (0..text.len(), WrittenDate::in_cell(text, vocabulary)))
        });
        let rest = dated
            .as_ref()
            .map_or_else(|| text.into(), |(place, _)| [&text[..place.start], &text[place.end..]].join(" "));
        let rest = folded(&rest);
        let (mut numbers, mut named, mut last_number_end) = (Vec::new(), Vec::new(), None);
        for word in words(&rest) {
            if is_number(word.text) {
                numbers.push(word.text.parse().unwrap_or(u32::MAX));
                last_number_end = Some(word.place().end);
            } else if last_number_end != Some(word.start) || !vocabulary.has(WordList::Ordinals, word.text) {
                named.push(word.text);
            }
        }
        let meaning = match meaning_of(text, &named, &numbers, vocabulary) {
            Meaning::Continued | Meaning::Game | Meaning::Number if dated.is_some() => {
                Meaning::Known(Role::Score)
            }
            _ if dated.is_some() && named.is_empty() => Meaning::Known(Role::Score),
            meaning => meaning,
        };
        Self {
            text: text.into(),
            letters: letters(&named.concat()),
            numbers,
            meaning,
            date: dated.map(|(_, date)| date),
        }
    }

    pub(super) fn role(&self) -> Option<Role> {
        if let Meaning::Known(role) = self.meaning { Some(role) } else { None }
    }

    /// Whether it is one of several over frames or balls, or may be.
    pub(super) fn is_of_balls(&self) -> bool {
        matches!(self.meaning, Meaning::Number | Meaning::Known(Role::Frame | Role::Ball))
    }

    /// Whether scores under it are those of a bowler of that name, where no column has the names.
    pub(super) fn may_name_bowler(&self) -> bool {
        let may_be_name =
            self.meaning == Meaning::Unknown || self.role() == Some(Role::Name) && !self.numbers.is_empty();
        may_be_name && !self.letters.is_empty() && self.date.is_none()
    }
}

/// `named` are the words of `text` that are no numbers.
fn meaning_of(text: &str, named: &[&str], numbers: &[u32], vocabulary: &Vocabulary) -> Meaning {
    let whole = named.concat();
    let is_score = |word: &str| matches!(vocabulary.role_of(word), Some(Role::Score));
    let has = |list| named.iter().any(|word| vocabulary.has(list, word));
    let is_part = |word: &&str| {
        is_score(word)
            || [WordList::Game, WordList::Frame, WordList::Ball]
                .iter()
                .any(|&list| vocabulary.has(list, word))
    };
    match vocabulary.role_of(&whole) {
        _ if text.is_empty() || vocabulary.has(WordList::Bonus, &whole) => Meaning::Continued,
        _ if named.is_empty() => {
            if numbers.is_empty() {
                Meaning::Unknown
            } else {
                Meaning::Number
            }
        }
        _ if !numbers.is_empty() && named.iter().all(is_part) => Meaning::Known(match () {
            () if has(WordList::Ball) => Role::Ball,
            () if has(WordList::Frame) && named.iter().any(|word| is_score(word)) => Role::Running,
            () if has(WordList::Frame) => Role::Frame,
            () => Role::Score,
        }),
        Some(role) => Meaning::Known(role),
        None if vocabulary.has(WordList::Results, &whole) => Meaning::Result,
        None if whole.len() > 2 && named.len() == 1 && (has(WordList::Game) || has(WordList::Ball)) => {
            Meaning::Game
        }
        None => Meaning::Unknown,
    }
}
