//! The games in one row of a table.

use recreo::bowling::notation_parts::is_name_like;
use recreo::bowling::{FRAMES, Format, PERFECT};
use recreo::input::Name;
use recreo::lane::Level;

use super::headings::{Column, is_summary};
use super::line::Games;
use super::words::{Piece, is_number};
use super::{Fault, Found, Play, Row, Terms, WrittenDate, balls, line};
use crate::games::bowling::card::{Kind, level_code};

pub(super) struct TableRow<'a> {
    pub columns: &'a [Column],
    /// A short row lacks the last ones.
    pub cells: &'a [String],
}

impl TableRow<'_> {
    pub fn date(&self) -> Option<WrittenDate> {
        self.cell(Column::Date).and_then(WrittenDate::in_cell)
    }

    /// Its balls with their total; or else its final scores; or else its total as a final score.
    pub fn games(&self, number: usize, format: Option<Format>) -> Vec<Row> {
        let (name, terms) = (self.name(), self.terms(format));
        let rows_for = |cell: &str, round: usize, is_score: bool| {
            let text = format!("{name}: {cell}");
            let games = line::name_from(name).and_then(|bowler| {
                if self.is_summary() {
                    return Err(Fault::Summary);
                }
                let as_game = |bowler| line::read_after_name(bowler, &text, name.len() + 1, terms.format);
                if is_score { read_score(bowler, cell, as_game) } else { as_game(bowler) }
            });
            let with_terms = |found: Found| Found {
                terms: Terms { round: round + found.terms.round, ..terms.clone() },
                ..found
            };
            Row::for_each_game(
                (&text, number),
                games.map(|games| games.into_iter().map(with_terms).collect()),
            )
        };
        if let Some(balls) = self.balls(terms.format) {
            return rows_for(&balls, 0, false).into_iter().map(|row| self.with_total(row)).collect();
        }
        let column = if self.columns.contains(&Column::Final) { Column::Final } else { Column::Total };
        let scores = self.cells_under(column).enumerate().filter(|(_, cell)| is_written(cell));
        scores.flat_map(|(round, cell)| rows_for(without_decimals(cell), round, true)).collect()
    }

    /// Whether it is a row of totals or averages, which says so in place of a name or a date.
    fn is_summary(&self) -> bool {
        self.cell(Column::Marks).is_none() && (is_summary(self.name()) || is_summary(&self.cells[0]))
    }

    fn cells_under(&self, column: Column) -> impl Iterator<Item = &str> {
        let headed = self.columns.iter().zip(self.cells);
        headed.filter(move |(other, _)| **other == column).map(|(_, cell)| cell.as_str())
    }

    fn cell(&self, column: Column) -> Option<&str> {
        self.cells_under(column).find(|cell| !cell.is_empty())
    }

    /// With no heading for names, words in the first cell of a row of games are one, as in any line.
    fn name(&self) -> &str {
        let has_games = self.columns.iter().any(|column| matches!(column, Column::Ball(_) | Column::Final));
        let is_first = has_games && self.columns[0] == Column::Other && !self.columns.contains(&Column::Name);
        let first = Some(self.cells[0].as_str()).filter(|cell| is_first && is_name_like(cell));
        self.cell(Column::Name).or(first).unwrap_or_default()
    }

    fn terms(&self, format: Option<Format>) -> Terms {
        let kind = self.cell(Column::Format).and_then(Kind::from_code).unwrap_or_default();
        let handicap = self.cell(Column::Handicap).and_then(|pins| without_decimals(pins).parse().ok());
        Terms {
            card: self.cell(Column::Card).map(String::from),
            round: 0,
            format: format.unwrap_or(kind.format()),
            is_on_lane: kind == Kind::Lane,
            team: self.cell(Column::Team).and_then(|team| Name::new(team).ok()).unwrap_or_default(),
            handicap: handicap.filter(|&pins| pins <= PERFECT),
            computer: Level::ALL.into_iter().find(|&it| self.cell(Column::Computer) == Some(level_code(it))),
        }
    }

    /// Its balls as one text. Those under one frame's headings go in brackets.
    fn balls(&self, format: Format) -> Option<String> {
        if let Some(marks) = self.cell(Column::Marks) {
            return Some(marks.into());
        }
        let headed = self.columns.iter().zip(self.cells).filter(|(it, _)| matches!(it, Column::Ball(_)));
        let (headings, cells): (Vec<&Column>, Vec<_>) =
            headed.map(|(column, cell)| (column, cell.as_str())).unzip();
        let list = cells.iter().copied().filter(|cell| !cell.is_empty()).collect::<Vec<_>>().join(", ");
        let are_balls = Piece::whole(&balls::tidied(&list)).items().iter().all(|it| balls::is_ball(it.text));
        let is_whole =
            |text: &str| balls::read(&balls::tidied(text), format).is_ok_and(|it| it.play.is_finished());

        let frame_sizes: Vec<_> = headings.chunk_by(|a, b| a == b).map(<[_]>::len).collect();
        let text = match cells.len() {
            _ if !are_balls => list.clone(),
            count if frame_sizes.len() < count => in_brackets(&cells, frame_sizes),
            // A place for every ball that a game could have.
            21 if !is_whole(&list) => {
                let by_frame = in_brackets(&cells, [2; FRAMES - 1].into_iter().chain([3]));
                if is_whole(&by_frame) { by_frame } else { list.clone() }
            }
            _ => list.clone(),
        };
        (!list.is_empty()).then_some(text)
    }

    fn with_total(&self, mut row: Row) -> Row {
        let total = self.cell(Column::Total).filter(|cell| is_written(cell)).map(without_decimals);
        if let (Ok(found @ Found { play: Play::Balls(_), .. }), Some(total)) = (&mut row.content, total) {
            row.text = format!("{} = {total}", row.text);
            found.total = Some(total.into());
        }
        row
    }
}

/// A cell under a heading for scores. One that is no number may be a whole game's text.
fn read_score(name: Name, cell: &str, as_game: impl Fn(Name) -> Games) -> Games {
    let not_a_score = || Fault::NotAScore(cell.into());
    match cell.parse() {
        Ok(score @ ..=PERFECT) => Ok(vec![Found { name, ..Found::of(Play::Final(score)) }]),
        _ => as_game(name).ok().filter(|games| games[0].play.is_finished()).ok_or_else(not_a_score),
    }
}

fn in_brackets(cells: &[&str], frame_sizes: impl IntoIterator<Item = usize>) -> String {
    let mut cells = cells.iter().copied();
    let frame = |size| format!("[{}]", cells.by_ref().take(size).collect::<Vec<_>>().join(" ").trim());
    frame_sizes.into_iter().map(frame).collect::<Vec<_>>().join(" ")
}

/// A dash stands for a game that was not bowled.
fn is_written(cell: &str) -> bool {
    cell.contains(char::is_alphanumeric)
}

/// `167.0` and `167,00` are 167.
fn without_decimals(cell: &str) -> &str {
    let parts =
        cell.split_once(['.', ',']).filter(|(whole, zeros)| is_number(whole) && zeros.parse() == Ok(0));
    parts.map_or(cell, |(whole, _)| whole)
}
