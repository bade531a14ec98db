//! Where a line's name ends and its balls begin.

use std::ops::Range;

use super::symbols::{is_mark, is_separator, plain};
use super::{Cause, LineError};
use crate::input::{Name, is_blank};

/// The name, and the byte at which the balls begin.
pub fn read(line: &str) -> Result<(Name, usize), LineError> {
    let start = line.len() - line.trim_start_matches(|c| is_blank(c) || plain(c) == ',').len();
    let refuse = |end: usize, cause| LineError { frame: 1, place: start..end, cause };
    let colon = line.rfind(':');

    let (written, end) = match (quoted_cell(line, start), colon) {
        // A spreadsheet quotes a whole line that was typed into one cell.
        (Some((cell, end)), Some(colon)) if colon < end && line[end..].chars().all(is_separator) => {
            (cell[..cell.rfind(':').unwrap_or(0)].to_owned(), colon + 1)
        }
        (Some((cell, end)), Some(colon)) if colon < end => {
            (cell.strip_suffix(':').unwrap_or(&cell).to_owned(), end)
        }
        (_, Some(colon)) => (line[..colon].to_owned(), colon + 1),
        (Some((cell, end)), None) if is_name_like(&cell) && balls_start_in(&cell).is_none() => (cell, end),
        (_, None) => match unquoted(line, start) {
            Ok(name) => (line[name.clone()].to_owned(), name.end),
            Err(end) => return Err(refuse(end, Cause::NameNeedsColon)),
        },
    };
    if written.contains(char::REPLACEMENT_CHARACTER) {
        return Err(refuse(end, Cause::GarbledName));
    }
    if written.split_once(':').is_some_and(|(_, rest)| rest.contains('|')) {
        return Err(refuse(end, Cause::TwoLines));
    }
    let name = Name::new(&written).map_err(|_| refuse(end, Cause::NameTooLong))?;
    Ok((name, end))
}

/// The content of a quoted cell that begins at `start`, and the byte after its closing quote.
fn quoted_cell(line: &str, start: usize) -> Option<(String, usize)> {
    let mut rest = line[start..].strip_prefix('"')?;
    let mut cell = String::new();
    loop {
        let (piece, after) = rest.split_once('"')?;
        cell.push_str(piece);
        let Some(after_escape) = after.strip_prefix('"') else {
            return Some((cell, line.len() - after.len()));
        };
        cell.push('"');
        rest = after_escape;
    }
}

/// The bytes of a name that has neither colon nor quotes, or the end of a cell that is ambiguous.
fn unquoted(line: &str, start: usize) -> Result<Range<usize>, usize> {
    let start = start + usize::from(line[start..].starts_with('"'));
    let text = &line[start..];
    let cell = text.find(['\t', ',', ';']).map(|end| &text[..end]).filter(|cell| is_name_like(cell));
    if let Some(cell) = cell {
        let end = start + cell.len();
        let last_word = cell.split(is_blank).rfind(|word| !word.is_empty()).unwrap_or(cell);
        if !line[end..].starts_with('\t') && last_word.chars().all(|c| is_mark(c) || is_separator(c)) {
            return Err(end);
        }
        if balls_start_in(cell).is_none() {
            return Ok(start..end);
        }
    }
    let end = words_end(text);
    let marks_follow = text[end..].contains(|c| matches!(plain(c), 'X' | '/' | '|'));
    Ok(if end > 0 && marks_follow { start..start + end } else { 0..0 })
}

/// Where unmistakable marks follow the words of a cell, as in `Ana X|7/`.
fn balls_start_in(cell: &str) -> Option<usize> {
    let end = words_end(cell);
    let rest = &cell[end..];
    (rest.contains(['/', '|']) && rest.chars().all(|c| is_mark(c) || is_separator(c))).then_some(end)
}

/// The byte after the last of the name-like words that `text` begins with, each followed by a space.
fn words_end(text: &str) -> usize {
    let is_word =
        |word: &&str| word.ends_with(is_blank) && (is_name_like(word) || word.chars().all(is_blank));
    text.split_inclusive(is_blank).take_while(is_word).map(str::len).sum()
}

/// Whether `text` starts with a letter, and holds one that is no mark.
pub fn is_name_like(text: &str) -> bool {
    let text = text.trim_start_matches(is_blank);
    text.starts_with(char::is_alphabetic) && text.contains(|c: char| c.is_alphabetic() && !is_mark(c))
}
