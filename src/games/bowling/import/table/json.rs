//! A JSON array of objects as a table. Their keys are its headings.

use std::fmt;

use recreo::workers::files::{MAX_CHARACTERS, MAX_COLUMNS, MAX_ROWS};
use serde::de::{IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::{Cells, Grid, Heading};
use crate::games::bowling::card::Refusal;
use crate::games::bowling::import::Vocabulary;
use crate::games::bowling::import::words::trimmed;

/// An object's keys and values in the order in which they are written, which serde_json's own map forgets.
struct Object(Vec<(String, Value)>);

/// `None` if `text` is no list of objects. The list may be inside another object, or be an object a line.
pub(super) fn read(text: &str, vocabulary: &Vocabulary) -> Result<Option<Grid>, Refusal> {
    let text = text.trim_start_matches('\u{feff}');
    let starts_with = |text: &str, signs: &str| {
        text.chars().filter(|c| !c.is_whitespace()).take(signs.len()).eq(signs.chars())
    };
    // `[{10}, {7, 3}]` is a game.
    let is_list = |text: &str| starts_with(text, "[{\"");
    let is_object =
        |line: &str| starts_with(line, "{\"") && line.trim_end().ends_with('}') || line.trim().is_empty();
    let objects = if is_list(text) && text.contains(':') {
        serde_json::from_str(text)
    } else if !starts_with(text, "{\"") {
        return Ok(None);
    } else if let Some((start, _)) = text.match_indices('[').find(|(start, _)| is_list(&text[*start..])) {
        serde_json::from_str::<IgnoredAny>(text)
            .and_then(|_| Vec::deserialize(&mut serde_json::Deserializer::from_str(&text[start..])))
    } else if text.lines().all(is_object) {
        serde_json::Deserializer::from_str(text).into_iter().collect()
    } else {
        return Ok(None);
    };
    let objects = objects.map_err(|error| Refusal::BadJson { line: error.line(), column: error.column() })?;
    grid_of(objects, vocabulary).map(Some)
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
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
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
