//! A table: a row of headings, and the rows under it.

use std::cmp::Reverse;
use std::io::Cursor;

use csv::{ReaderBuilder, StringRecord};
use recreo::bowling::Format;

use super::headings::{self, Column};
use super::table_row::TableRow;
use super::words::trimmed;
use super::{Fault, Row, TextLine, dates, line};
use crate::state::cell_text::unguarded;

const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];
/// How many lines of titles may come before the headings.
const MOST_TITLES: usize = 100;
const MOST_COLUMNS: usize = 200;

struct Table {
    columns: Vec<Column>,
    separator: char,
    /// That of all its games, whatever their rows say.
    format: Option<Format>,
}

pub(super) fn read(lines: &[TextLine], format: Option<Format>) -> Option<impl Iterator<Item = Row>> {
    let (start, separator) = find_headings(lines)?;
    let (titles, lines) = lines.split_at(start);
    let lines: Vec<_> = lines.iter().copied().filter(|(text, _)| !line::is_dashes(text)).collect();
    let mut records = records(&lines, separator).peekable();
    let headings = records.next()?;
    let first_row: Vec<_> = records.peek().into_iter().flatten().collect();
    let columns = headings::read(&headings.iter().take(MOST_COLUMNS).collect::<Vec<_>>(), &first_row)?;
    let table = Table { columns, separator, format };

    // Titles are passed over, but a date among them holds for the games.
    let date = titles.iter().find_map(|(title, _)| dates::find(title, dates::Year::Full)).map(|it| it.1);
    let title = Row { date, ..Row::new(lines[0], Err(Fault::NoBalls)) };
    let rows = records.filter(move |record| *record != headings).flat_map(move |record| {
        let index = record.position().map_or(0, |position| position.line() as usize - 1);
        table.read_record(&record, lines[index])
    });
    Some([title].into_iter().chain(rows))
}

/// Of the lines above the first game, the one that names most columns, and what lies between its cells.
fn find_headings(lines: &[TextLine]) -> Option<(usize, char)> {
    let is_game = |row: &Row| {
        row.entry().is_ok_and(|(_, entry)| entry.game().is_some_and(|game| game.throws().len() > 1))
    };
    let above_games = lines
        .iter()
        .take(MOST_TITLES)
        .take_while(|&&line| !line::read(line, Format::Standard).iter().any(is_game));
    let candidates = above_games.enumerate().flat_map(|(index, &(text, _))| {
        SEPARATORS.into_iter().filter_map(move |separator| {
            let cells = text.split(separator).take(MOST_COLUMNS);
            let cells: Vec<_> = cells.map(|cell| trimmed(cell).trim_matches('"')).collect();
            let columns = (cells.len() > 1).then(|| headings::read(&cells, &[]))??;
            let named = columns.iter().filter(|&&column| column != Column::Other).count();
            Some((Reverse(named), index, separator))
        })
    });
    candidates.min().map(|(_, index, separator)| (index, separator))
}

fn records(lines: &[TextLine], separator: char) -> impl Iterator<Item = StringRecord> + use<> {
    let has_outer_bars = separator == '|' && lines.first().is_some_and(|it| trimmed(it.0).starts_with('|'));
    let inside_bars = |text| {
        let text = trimmed(text);
        let text = text.strip_prefix('|').unwrap_or(text);
        text.strip_suffix('|').unwrap_or(text)
    };
    let texts = lines.iter().map(|&(text, _)| if has_outer_bars { inside_bars(text) } else { text });
    let text = Cursor::new(texts.collect::<Vec<_>>().join("\n"));
    let mut reader = ReaderBuilder::new();
    reader
        .has_headers(false)
        .flexible(true)
        .delimiter(separator as u8)
        .from_reader(text)
        .into_records()
        .flatten()
}

impl Table {
    fn read_record(&self, record: &StringRecord, line: TextLine) -> Vec<Row> {
        let as_line = || line::read(line, self.format.unwrap_or_default());
        let Some(cells) = self.cells_of(record) else { return as_line() };
        let row = TableRow { columns: &self.columns, cells: &cells };
        let (mut games, date) = (row.games(line.1, self.format), row.date());
        if games.is_empty() {
            // A title, a date, or a whole line that was typed into one cell.
            let written: Vec<_> = cells.iter().filter(|cell| !cell.is_empty()).collect();
            if matches!(written[..], [cell] if cell.contains(|c| matches!(c, ':' | '/' | '0'..='9'))) {
                return as_line();
            }
            games.push(Row::new(line, Err(Fault::NoBalls)));
        }
        games.into_iter().map(|game| Row { date: date.clone(), ..game }).collect()
    }

    /// At most a cell for each column. Any more belong to the balls or the notes, whose separators were not quoted.
    fn cells_of(&self, record: &StringRecord) -> Option<Vec<String>> {
        let mut cells: Vec<_> = (record.len() > 1).then(|| record.iter().map(String::from).collect())?;
        let width = self.columns.len();
        if cells.iter().skip(width).any(|cell| !trimmed(cell).is_empty()) {
            let balls = self.columns.iter().rposition(|it| matches!(it, Column::Marks | Column::Ball(_)));
            let first = balls.or((self.columns[width - 1] == Column::Other).then_some(width - 1))?;
            let parts: Vec<_> = cells.drain(first..=first + cells.len() - width).collect();
            cells.insert(first, parts.join(&self.separator.to_string()));
        }
        cells.truncate(width);
        let markup: &[char] = if self.separator == '|' { &['\\', '`', '*'] } else { &[] };
        let clean = |cell: String| unguarded(trimmed(&cell.replace(markup, "").replace('\n', " ")));
        Some(cells.into_iter().map(clean).collect())
    }
}
