//! A sheet's cells as lines of text, so that a line's number is its row's.

use std::collections::BTreeMap;

use calamine::Data;
use csv::WriterBuilder;
use recreo::workers::files::{FileRefusal, MAX_CHARACTERS, MAX_COLUMNS, MAX_ROWS};

#[derive(Default)]
pub struct SheetText {
    rows: BTreeMap<usize, Vec<String>>,
    /// Tabs included.
    characters: usize,
}

impl SheetText {
    /// `row` and `column` count from 0.
    pub fn put(&mut self, row: usize, column: usize, value: &Data) -> Result<(), FileRefusal> {
        let text = written(value);
        if text.is_empty() {
            return Ok(());
        }
        if row >= MAX_ROWS || column >= MAX_COLUMNS {
            return Err(FileRefusal::FarCell(format!("{}{}", column_letters(column), row as u64 + 1)));
        }
        let cells = self.rows.entry(row).or_default();
        self.characters += text.chars().count() + (column + 1).saturating_sub(cells.len());
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = text;
        if self.characters > MAX_CHARACTERS { Err(FileRefusal::TooLong) } else { Ok(()) }
    }

    pub fn finish(self) -> Result<String, FileRefusal> {
        let mut writer = WriterBuilder::new().delimiter(b'\t').flexible(true).from_writer(Vec::new());
        // A row needs two cells to be written as nothing but a tab, and not as a pair of quotes.
        let blank = vec![String::new(); 2];
        for row in 0..self.rows.last_key_value().map_or(0, |(last, _)| last + 1) {
            writer.write_record(self.rows.get(&row).unwrap_or(&blank)).or(Err(FileRefusal::Failed))?;
        }
        String::from_utf8(writer.into_inner().or(Err(FileRefusal::Failed))?).or(Err(FileRefusal::Failed))
    }
}

fn written(value: &Data) -> String {
    match value {
        Data::DateTime(time) => match time.to_ymd_hms_milli() {
            (.., hour, minute, _, _) if time.is_duration() || time.as_f64() < 1.0 => {
                format!("{hour}:{minute:02}")
            }
            (year, month, day, ..) => format!("{year}-{month:02}-{day:02}"),
        },
        _ => value.to_string().replace(char::is_control, " ").trim().into(),
    }
}

/// `A` to `Z`, and then `AA`.
fn column_letters(column: usize) -> String {
    let before = (column / 26).checked_sub(1).map(column_letters).unwrap_or_default();
    format!("{before}{}", char::from(b'A' + (column % 26) as u8))
}
