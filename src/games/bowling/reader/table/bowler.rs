//! Whose a row's games are, with their date and terms.

use std::collections::HashMap;

use recreo::bowling::{Format, LineError};
use recreo::input::Name;

use super::blocks::Block;
use super::{Cells, FileTable, OWN_AVERAGE, OWN_COUNTS_AS, Role, cell};
use crate::games::bowling::card::Kind;
use crate::games::bowling::reader::Vocabulary;
use crate::games::bowling::reader::dates::WrittenDate;
use crate::games::bowling::reader::lines::name_from;
use crate::games::bowling::reader::row::{Fault, Found, OwnTerms, Row, Terms};
use crate::games::bowling::reader::words::letters;

/// What one block of one row says besides its games.
pub(super) struct RowBowler {
    pub number: usize,
    pub name: String,
    pub date: Option<WrittenDate>,
    pub terms: Terms,
    pub is_absent: bool,
}

/// Reads the rows of one block from the top down, since an empty cell may take the one above.
pub(super) struct BowlerReader<'a> {
    table: &'a FileTable,
    pub block: &'a Block,
    format: Option<Format>,
    vocabulary: &'a Vocabulary,
    above: HashMap<usize, &'a str>,
    /// The last date cell and how it reads, as most rows have the date of the one before.
    last_date: Option<(&'a str, WrittenDate)>,
}

impl RowBowler {
    /// The row for a game that is written as `text`.
    pub fn row(&self, text: &str, found: Result<Found, Fault>) -> Row {
        let content =
            name_from(&self.name).and_then(|name| Ok(Found { name, terms: self.terms.clone(), ..found? }));
        Row { number: self.number, text: format!("{}: {text}", self.name), date: self.date.clone(), content }
    }

    pub fn row_of_balls(&self, text: &str, found: Result<Found, LineError>) -> Row {
        self.row(text, found.map_err(|error| Fault::slip_after(self.name.len() + ": ".len(), error)))
    }
}

impl<'a> BowlerReader<'a> {
    pub fn new(
        table: &'a FileTable,
        block: &'a Block,
        format: Option<Format>,
        vocabulary: &'a Vocabulary,
    ) -> Self {
        Self { table, block, format, vocabulary, above: HashMap::new(), last_date: None }
    }

    /// `None` for a row that is nobody's, such as one of totals.
    pub fn read(&mut self, row: &'a Cells) -> Option<RowBowler> {
        if !self.table.is_own && self.is_nobodys(row) {
            return None;
        }
        let block = self.block;
        let own = |role| block.columns(role).map(|column| row.get(column)).find(|cell| !cell.is_empty());
        let kind = own(Role::Format).and_then(Kind::from_code).unwrap_or_default();
        let matches = self.merged(row, Role::Match);
        let own_terms = self.table.is_own.then(|| OwnTerms {
            card: own(Role::Match).unwrap_or_default().into(),
            average: cell::pins(row.get(OWN_AVERAGE)),
            counts_as: cell::pins(row.get(OWN_COUNTS_AS)),
        });
        let match_value = if self.table.is_own {
            matches.last().map(|&series| series.into())
        } else {
            Some(matches.join("\t"))
        };
        let terms = Terms {
            match_value: match_value.filter(|value| !value.is_empty()),
            round: 0,
            kind: self.format.map_or(kind, |format| Kind::of(format, false)),
            team: self.merged(row, Role::Team).first().map(|team| team_name(team)).unwrap_or_default(),
            handicap: own(Role::Handicap).and_then(cell::pins),
            computer: own(Role::Computer).and_then(cell::rival),
            own: own_terms,
        };
        let name = block.bowler.clone().unwrap_or_else(|| self.merged(row, Role::Name).join(" "));
        let is_absent = block.columns(Role::Absent).any(|column| self.says_absent(row, column));
        Some(RowBowler { number: row.number, name, date: self.date(row), terms, is_absent })
    }

    /// The filled cells of `role`. An empty one takes the one above, unless one to its left is filled: a new first
    /// name doesn't take the last name above it.
    fn merged(&mut self, row: &'a Cells, role: Role) -> Vec<&'a str> {
        let (mut cells, mut takes_above) = (Vec::new(), !self.table.is_own);
        for column in self.block.columns(role) {
            takes_above &= row.get(column).is_empty();
            let above = self.above.entry(column).or_default();
            if !takes_above {
                *above = row.get(column);
            }
            cells.extend(Some(*above).filter(|cell| !cell.is_empty()));
        }
        cells
    }

    fn date(&mut self, row: &'a Cells) -> Option<WrittenDate> {
        // A row with no date is left to take that of the row or the title above it.
        let cell = self
            .block
            .columns(Role::Date)
            .map(|column| row.get(column))
            .find(|cell| !cell::is_blank(cell))?;
        self.last_date.take_if(|(last, _)| *last != cell);
        Some(
            self.last_date
                .get_or_insert_with(|| (cell, WrittenDate::in_cell(cell, self.vocabulary)))
                .1
                .clone(),
        )
    }

    /// Under a heading such as `Absent`, anything but a no means yes. Under `Status`, only a word for absent does.
    fn says_absent(&self, row: &Cells, column: usize) -> bool {
        let is_known = self.table.headings[column].role() == Some(Role::Absent);
        cell::is_yes(row.get(column), self.vocabulary).unwrap_or(is_known)
    }

    /// The word may be its name, with or without its team's. With no name, it may be in any cell.
    fn is_nobodys(&self, row: &Cells) -> bool {
        let names: Vec<_> = self
            .block
            .columns(Role::Name)
            .map(|column| row.get(column))
            .filter(|it| !it.is_empty())
            .collect();
        if names.is_empty() {
            return row.has_summary_label(self.vocabulary);
        }
        let name = names.join(" ");
        let teams = self
            .block
            .columns(Role::Team)
            .flat_map(|column| [Some(row.get(column)), self.above.get(&column).copied()]);
        let without_team = teams
            .flatten()
            .filter(|team| !letters(team).is_empty())
            .fold(name, |name, team| name.replace(team, ""));
        self.vocabulary.names_no_bowler(&without_team)
    }
}

/// A name that is too long is cut, as losing the team would lose its matches.
fn team_name(cell: &str) -> Name {
    Name::new(&cell.chars().take(Name::MAX).collect::<String>()).unwrap_or_default()
}
