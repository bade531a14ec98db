//! The characters of a line, with their many spellings reduced to one.

use std::ops::Range;

use crate::input::{is_blank, is_dash};

/// A character in its plain spelling, and the bytes of the line that it came from.
#[derive(Clone, Debug)]
pub(super) struct Symbol {
    pub(super) plain: char,
    pub(super) place: Range<usize>,
}

pub(super) const EM_DASH: char = '—';

/// The one spelling that the notation has for `c`: upper case; `,` for whatever ends a cell; a space for whatever is ignored.
pub fn plain(c: char) -> char {
    let c = match c {
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        _ => c,
    };
    match c {
        '\t' | ',' | ';' => ',',
        '"' | '\'' | '“' | '”' | '‘' | '’' | '«' | '»' | '[' | ']' => ' ',
        '×' | '✕' => 'X',
        EM_DASH => EM_DASH,
        _ if is_dash(c) => '-',
        _ if is_blank(c) => ' ',
        _ => c.to_ascii_uppercase(),
    }
}

/// Whether `c` only sets balls apart.
pub fn is_separator(c: char) -> bool {
    matches!(plain(c), ' ' | ',' | '|')
}

/// Whether `c` can be part of how a ball is written.
pub fn is_mark(c: char) -> bool {
    matches!(plain(c), 'X' | 'F' | '/' | '-' | EM_DASH | '0'..='9' | '(' | ')' | '①'..='⑧')
}

/// The symbols of `line` from byte `start` on.
pub(super) fn scan(line: &str, start: usize) -> Vec<Symbol> {
    let symbol = |(at, c): (usize, char)| Symbol { plain: plain(c), place: at..at + c.len_utf8() };
    line.char_indices().skip_while(|&(at, _)| at < start).map(symbol).collect()
}

/// The bytes that `symbols` cover.
pub(super) fn span(symbols: &[Symbol]) -> Range<usize> {
    match (symbols.first(), symbols.last()) {
        (Some(first), Some(last)) => first.place.start..last.place.end,
        _ => 0..0,
    }
}
