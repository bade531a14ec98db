//! A JSON array of objects as a table. Their keys are its headings.

use std::fmt;

use recreo::workers::files::{MAX_CHARACTERS, MAX_COLUMNS, MAX_ROWS};
use serde::Deserialize;
use serde::de::{MapAccess, Visitor};
use serde_json::{Deserializer, Value};

use super::{Cells, Grid, Heading};
use crate::games::bowling::card::Refusal;
use crate::games::bowling::reader::Vocabulary;
use crate::games::bowling::reader::words::trimmed;

/// An object's keys and values in the order in which they are written, which serde_json's own map forgets.
struct Object(Vec<(String, Value)>);

/// `None` if `text` has no list of objects. The list may be inside another object, or be an object a line.
pub(super) fn read(text: &str, vocabulary: &Vocabulary) -> Result<Option<Grid>, Refusal> {
    let text = text.trim_start_matches('\u{feff}');
    let is_object =
        |line: &str| starts_with(line, "{\"") && line.trim_end().ends_with('}') || line.trim().is_empty();
    let objects = if let Some(start) = start_of_list(text) {
        let mut lists = Deserializer::from_str(&text[start..]).into_iter();
        let list = lists
            .next()
            .transpose()
            .map_err(|error| refusal(&text[..start], error.line(), error.column()))?;
        // A second list would be left out in silence.
        let end = start + lists.byte_offset();
        if let Some(second) = start_of_list(&text[end..]) {
            return Err(refusal(&text[..end + second], 1, 1));
        }
        list.unwrap_or_default()
    } else if text.contains(':') && text.lines().all(is_object) {
        let objects = Deserializer::from_str(text).into_iter().collect::<Result<_, _>>();
        objects.map_err(|error| refusal("", error.line(), error.column()))?
    } else {
        return Ok(None);
    };
    grid_of(objects, vocabulary).map(Some)
}

/// `[{10}, {7, 3}]` and `[{"X"}]` are games.
fn start_of_list(text: &str) -> Option<usize> {
    let start =
        text.match_indices('[').map(|(start, _)| start).find(|&start| starts_with(&text[start..], "[{\""))?;
    text[start..].split('}').next()?.contains(':').then_some(start)
}

fn starts_with(text: &str, signs: &str) -> bool {
    text.chars().filter(|c| !c.is_whitespace()).take(signs.len()).eq(signs.chars())
}

/// `line` and `column` count from 1, from the end of `before`.
fn refusal(before: &str, line: usize, column: usize) -> Refusal {
    let indent = before.rsplit('\n').next().filter(|_| line == 1).map_or(0, |last| last.chars().count());
    Refusal::BadJson { line: before.matches('\n').count() + line, column: indent + column }
}

fn grid_of(objects: Vec<Object>, vocabulary: &Vocabulary) -> Result<Grid, Refusal> {
    let (mut keys, mut rows, mut size) = (Vec::new(), Vec::new(), 0);
    for (Object(fields), number) in objects.into_iter().zip(1..) {
        let mut cells = Vec::new();
        for (key, value) in fields {
            let column = keys.iter().position(|known| *known == key).unwrap_or(keys.len());
            keys.extend((column == keys.len()).then_some(key));
            if keys.len() > MAX_COLUMNS {
                return Err(Refusal::TableTooLarge);
            }
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = cell(value);
        }
        size += cells.len();
        if size > MAX_CHARACTERS || number > MAX_ROWS {
            return Err(Refusal::TableTooLarge);
        }
        rows.push(Cells { number, cells });
    }
    let headings = keys.iter().map(|key| Heading::read(trimmed(key), vocabulary)).collect();
    Ok(Grid { headings, rows, other_lines: Vec::new() })
}

/// A list, such as a game's pins, is written as it is.
fn cell(value: Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => trimmed(&text).into(),
        _ => value.to_string(),
    }
}

impl<'de> Deserialize<'de> for Object {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Object {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(field) = map.next_entry()? {
            self.0.push(field);
        }
        Ok(self)
    }
}
