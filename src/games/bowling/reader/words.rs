//! Cutting text into items and words.

use std::ops::Range;

use recreo::bowling::notation::{is_mark, plain};

/// A part of a text.
#[derive(Clone, Copy, Debug)]
pub struct Piece<'a> {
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

pub fn is_gap(c: char) -> bool {
    matches!(plain(c), ' ' | ',')
}

pub fn is_cell_end(c: char) -> bool {
    plain(c) == ','
}

/// Without white space, or the invisible marks that come along with pasted text.
pub fn trimmed(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}'))
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// A whole number as a spreadsheet may write it: `167`, `167.0`, `167,00` or `1.67E+02`.
pub fn whole_number(text: &str) -> Option<u32> {
    text.parse().ok().or_else(|| {
        let spelled: String = text.chars().map(|c| if c == ',' { '.' } else { plain(c) }).collect();
        let number =
            spelled.parse::<f64>().ok().filter(|_| spelled.starts_with(|c: char| c.is_ascii_digit()))?;
        (number.fract() == 0.0).then_some(number as u32)
    })
}

pub fn is_marks(text: &str) -> bool {
    text.chars().all(|c| is_mark(c) || c == '|')
}

/// The runs of digits, and those of letters.
pub fn words(text: &str) -> Vec<Piece<'_>> {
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

/// In lower case, and with no accents on its vowels.
pub fn folded(text: &str) -> String {
    let without_accent = |c| match c {
        'à'..='å' => Some('a'),
        'è'..='ë' => Some('e'),
        'ì'..='ï' => Some('i'),
        'ò'..='ö' => Some('o'),
        'ù'..='ü' => Some('u'),
        '\u{300}'..='\u{308}' => None,
        _ => Some(c),
    };
    text.to_lowercase().chars().filter_map(without_accent).collect()
}

/// Its letters alone, [`folded`], so that `First name`, `first_name` and `FirstName 2` are alike.
pub fn letters(text: &str) -> String {
    folded(text).chars().filter(|c| c.is_alphabetic()).collect()
}

/// Puts `with` in `place`, and fills the rest of it with spaces, so that errors keep their places.
pub fn overwrite(text: &mut String, place: Range<usize>, with: &str) {
    let filled = format!("{with}{}", " ".repeat(place.len() - with.len()));
    text.replace_range(place, &filled);
}
