//! A table in text: cells between commas, semicolons, tabs or Markdown's bars.

use std::cmp::Reverse;
use std::io::Cursor;

use csv::ReaderBuilder;
use recreo::bowling::{Format, Game};
use recreo::workers::files::{MAX_COLUMNS, MAX_ROWS};

use super::heading_row::HeadingRow;
use super::{Cells, Grid, Heading, Role, cell};
use crate::games::bowling::card::Refusal;
use crate::games::bowling::reader::dates::{self, YearForm};
use crate::games::bowling::reader::lines::{LineReader, is_dashes};
use crate::games::bowling::reader::row::{Fault, PassedOver, Row, TextLine};
use crate::games::bowling::reader::vocabulary::WordList;
use crate::games::bowling::reader::words::{letters, trimmed, words};
use crate::games::bowling::reader::{LOWEST_LIKELY_SCORE, Vocabulary};
use crate::state::cell_text::unguarded;

const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];
/// How many lines of titles may come before the headings.
const MOST_TITLES: usize = 100;
/// No line of titles or headings has more bytes.
const LONGEST_TITLE: usize = 20_000;

/// The cells of a record, and the place of its first line among those that were split.
type Record = (usize, Vec<String>);

pub(super) fn read(lines: &[TextLine], vocabulary: &Vocabulary) -> Result<Option<Grid>, Refusal> {
    let lines: Vec<_> = lines.iter().copied().filter(|(text, _)| !is_dashes(text)).collect();
    let Some((start, separator, first)) = find_headings(&lines, vocabulary) else { return Ok(None) };
    let (titles, lines) = lines.split_at(start);
    if lines.len() > MAX_ROWS {
        return Err(Refusal::TableTooLarge);
    }
    let mut records = records(lines, separator);
    let written_width = records.next().map_or(0, |(_, cells)| cells.len());
    let mut grid = Grid { headings: first.headings.clone(), rows: Vec::new(), other_lines: Vec::new() };
    read_titles(&mut grid, titles, separator, vocabulary);

    let mut is_other_table = false;
    for (index, mut cells) in records {
        let line = lines[index];
        let may_be_headings = index == 1 || may_be_headings(&cells, &first.headings, vocabulary);
        let again =
            may_be_headings.then(|| HeadingRow::read(&cells[..cells.len().min(MAX_COLUMNS)], vocabulary));
        match again {
            Some(again) if again.is_of_balls() => grid.other_lines.push(title(line, vocabulary)),
            Some(again) if again.heads_rows_like(&first) => {
                is_other_table = !first.is_like(&again);
                grid.other_lines.push(Row::new(line, Err(Fault::PassedOver(PassedOver::Title))));
            }
            _ if is_other_table => grid.other_lines.push(Row::new(line, Err(Fault::OtherTable))),
            _ => {
                join_unquoted_marks(&mut cells, &first.headings, written_width, separator);
                grid.rows.push(Cells { number: line.1, cells });
            }
        }
    }
    let width =
        grid.rows.iter().map(|row| cell::filled_width(&row.cells)).fold(grid.headings.len(), usize::max);
    if width > MAX_COLUMNS {
        return Err(Refusal::TableTooLarge);
    }
    grid.headings.resize(width, Heading::default());
    Ok(Some(grid))
}

/// The line of the headings, what lies between cells, and the headings.
fn find_headings(lines: &[TextLine], vocabulary: &Vocabulary) -> Option<(usize, char, HeadingRow)> {
    let reader = LineReader { format: Format::Standard, vocabulary };
    let is_whole_game =
        |row: &Row| row.game().is_ok_and(|found| found.play.game().is_some_and(Game::is_finished));
    let may_be_title =
        |&&line: &&TextLine| line.0.len() <= LONGEST_TITLE && !reader.read(line).iter().any(is_whole_game);
    // The headings themselves may read as a game, and the row under them is looked at too.
    let titles = lines.iter().take(MOST_TITLES).take_while(may_be_title).count();
    let top: Vec<_> =
        lines.iter().copied().take(titles + 2).take_while(|line| line.0.len() <= LONGEST_TITLE).collect();

    let mut found = Vec::new();
    for separator in
        SEPARATORS.into_iter().filter(|&it| it == '\t' || top.iter().any(|line| line.0.contains(it)))
    {
        let records: Vec<_> = records(&top, separator).collect();
        let before = found.len();
        for (place, (index, cells)) in
            records.iter().enumerate().take_while(|(_, (index, _))| *index <= titles)
        {
            if found.len() > before && cells.iter().any(|cell| is_score_or_marks(cell)) {
                break;
            }
            let row = HeadingRow::read(cells, vocabulary);
            if row.is_above(records.get(place + 1).map_or(&[], |(_, next)| next)) {
                found.push((*index, separator, row));
            }
        }
    }
    found.into_iter().min_by_key(|(index, _, row)| (Reverse(row.rank()), *index))
}

/// A quick test, which spares most rows a closer look: later headings have no scores among them, and have a known
/// word or are the `first` ones again. `Player 1` is more likely a name.
fn may_be_headings(cells: &[String], first: &[Heading], vocabulary: &Vocabulary) -> bool {
    let is_known = |cell: &String| {
        cell.starts_with(char::is_alphabetic)
            && !cell.ends_with(char::is_numeric)
            && vocabulary.role_of(&letters(cell)).is_some()
    };
    !cells.iter().any(|cell| is_score_or_marks(cell))
        && (cells.iter().zip(first).all(|(cell, heading)| *cell == heading.text)
            || cells.iter().any(is_known))
}

fn is_score_or_marks(cell: &str) -> bool {
    cell::pins(cell) >= Some(LOWEST_LIKELY_SCORE)
        || matches!(cell, "X" | "x")
        || cell.ends_with('/')
        || cell.contains('|')
}

fn records(lines: &[TextLine], separator: char) -> impl Iterator<Item = Record> + use<> {
    let inside_bars = |text| match trimmed(text).strip_prefix('|') {
        Some(inside) => inside.strip_suffix('|').unwrap_or(inside),
        None => text,
    };
    let texts = lines.iter().map(|&(text, _)| if separator == '|' { inside_bars(text) } else { text });
    let text = Cursor::new(texts.collect::<Vec<_>>().join("\n"));
    let markup: &[char] = if separator == '|' { &['\\', '`', '*'] } else { &[] };
    let clean = move |cell: &str| match trimmed(cell) {
        plain if !plain.contains(['\'', '\n']) && !plain.contains(markup) => plain.to_owned(),
        marked => unguarded(trimmed(&marked.replace(markup, "").replace('\n', " "))),
    };
    let reader =
        ReaderBuilder::new().has_headers(false).flexible(true).delimiter(separator as u8).from_reader(text);
    reader.into_records().flatten().map(move |record| {
        (
            record.position().map_or(0, |position| position.line() as usize - 1),
            record.iter().map(clean).collect(),
        )
    })
}

/// A date in a title holds for all the games. Several dates just above the headings each hold for the columns
/// from theirs on, as merged cells do.
fn read_titles(grid: &mut Grid, titles: &[TextLine], separator: char, vocabulary: &Vocabulary) {
    grid.other_lines.extend(titles.iter().map(|&line| title(line, vocabulary)));
    let above = records(&titles[titles.len().saturating_sub(1)..], separator).next().unwrap_or_default().1;
    let dates: Vec<_> = above.iter().map(|cell| Heading::read(cell, vocabulary).date).collect();
    if dates.iter().flatten().count() > 1 {
        let mut last = None;
        for (column, heading) in grid.headings.iter_mut().enumerate() {
            last = dates.get(column).cloned().flatten().or(last);
            heading.date = heading.date.take().or(last.clone());
        }
    }
}

/// The day on which a file was made is not that of its games, and neither is the first of a range.
fn title(line @ (text, _): TextLine, vocabulary: &Vocabulary) -> Row {
    let find = |text| dates::find(text, YearForm::Full, vocabulary);
    let is_of_file = words(text).iter().any(|word| vocabulary.has(WordList::FileDate, &letters(word.text)));
    let date = find(text).filter(|(place, _)| !is_of_file && find(&text[place.end..]).is_none());
    Row { date: date.map(|(_, date)| date), ..Row::new(line, Err(Fault::PassedOver(PassedOver::Title))) }
}

/// Cells past the last heading come from a game whose own separators were not quoted.
fn join_unquoted_marks(cells: &mut Vec<String>, headings: &[Heading], written_width: usize, separator: char) {
    let Some(marks) = headings.iter().rposition(|heading| heading.role() == Some(Role::Marks)) else {
        return;
    };
    // A spreadsheet fills all its rows, that of the headings too, up to the longest.
    while written_width > headings.len() && cells.pop_if(|cell| cell.is_empty()).is_some() {}
    if cells.iter().skip(headings.len()).any(|cell| !cell.is_empty()) && !cell::is_game(&cells[marks]) {
        let parts: Vec<_> = cells.drain(marks..=marks + cells.len() - headings.len()).collect();
        cells.insert(marks, parts.join(&separator.to_string()));
    }
}
