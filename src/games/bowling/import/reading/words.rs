//! Cutting text into items and words.

use std::ops::Range;

use recreo::bowling::notation_parts::{is_mark, plain};

/// A part of a text.
#[derive(Clone, Copy, Debug)]
pub(super) struct Piece<'a> {
    pub text: &'a str,
    /// The byte of the whole text at which it starts.
    pub start: usize,
}

impl<'a> Piece<'a> {
    pub fn whole(text: &'a str) -> Self {
        Self { text, start: 0 }
    }

    pub fn place(self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// Its parts between the characters that `is_gap` picks. None is empty.
    pub fn split(self, is_gap: fn(char) -> bool) -> impl Iterator<Item = Self> {
        let mut next = self.start;
        self.text.split_inclusive(is_gap).filter_map(move |with_gap| {
            let piece = Self { text: with_gap.trim_end_matches(is_gap), start: next };
            next += with_gap.len();
            (!piece.text.is_empty()).then_some(piece)
        })
    }

    /// What lies between commas, semicolons, tabs, spaces, quotes and square brackets.
    pub fn items(self) -> Vec<Self> {
        self.split(is_gap).collect()
    }
}

pub(super) fn is_gap(c: char) -> bool {
    matches!(plain(c), ' ' | ',')
}

pub(super) fn is_cell_end(c: char) -> bool {
    plain(c) == ','
}

/// Without white space, or the invisible marks that come along with pasted text.
pub(super) fn trimmed(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}'))
}

pub(super) fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

pub(super) fn is_marks(text: &str) -> bool {
    text.chars().all(|c| is_mark(c) || c == '|')
}

/// The runs of digits, and those of letters.
pub(super) fn words(text: &str) -> Vec<Piece<'_>> {
    let mut words = Vec::<Piece>::new();
    for (start, c) in text.char_indices().filter(|(_, c)| c.is_alphanumeric()) {
        let goes_on = |last: &mut Piece| {
            last.place().end == start && last.text.ends_with(char::is_numeric) == c.is_numeric()
        };
        let begun = words.pop_if(goes_on).map_or(start, |last| last.start);
        words.push(Piece { text: &text[begun..start + c.len_utf8()], start: begun });
    }
    words
}

/// In lower case, and without the accents of Spanish.
pub(super) fn folded(text: &str) -> String {
    let without_accent = |c| match c {
        'á' => Some('a'),
        'é' => Some('e'),
        'í' => Some('i'),
        'ó' => Some('o'),
        'ú' => Some('u'),
        '\u{301}' => None,
        _ => Some(c),
    };
    text.to_lowercase().chars().filter_map(without_accent).collect()
}

/// Puts `with` in `place`, and fills the rest of it with spaces, so that errors keep their places.
pub(super) fn overwrite(text: &mut String, place: Range<usize>, with: &str) {
    let filled = format!("{with}{}", " ".repeat(place.len() - with.len()));
    text.replace_range(place, &filled);
}
