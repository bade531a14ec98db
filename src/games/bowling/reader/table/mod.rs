//! A table, from its text to its games.
//!
//! `text` and `json` give its cells. `profile` and `proposal` give each column a role, and are the only steps
//! that guess. The rest read the cells by those roles.

mod blocks;
mod bowler;
mod cell;
mod frames;
mod games;
mod heading;
mod heading_row;
mod json;
mod profile;
mod proposal;
mod role;
mod runs;
mod stacks;
mod text;

pub use heading::Heading;
pub use role::{Doubt, Proposal, Role};

use recreo::bowling::Format;

use self::profile::Profile;
use super::Vocabulary;
use super::row::{Row, TextLine};
use super::vocabulary::OWN_COLUMNS;
use super::words::{folded, letters};
use crate::games::bowling::card::Refusal;

/// The roles in the history's own CSV. The card and the series are both a `Match`.
const OWN_ROLES: [Role; OWN_COLUMNS] = {
    use Role::*;
    [Date, Name, Marks, Total, Absent, Format, Team, Handicap, Match, Computer, Match, Skip, Skip]
};
/// An earlier release wrote no more than these.
const FEWEST_OWN_COLUMNS: usize = 10;
const OWN_AVERAGE: usize = 11;
const OWN_COUNTS_AS: usize = 12;

#[derive(Debug, PartialEq, Eq)]
pub struct FileTable {
    pub headings: Vec<Heading>,
    pub rows: Vec<Cells>,
    /// The lines that are not among its rows, such as titles.
    other_lines: Vec<Row>,
    /// Whether it is the history's own CSV.
    pub is_own: bool,
    /// For each column, the role that its own heading and cells suggest.
    first_proposals: Vec<Proposal>,
}

/// A row of a table.
#[derive(Debug, PartialEq, Eq)]
pub struct Cells {
    /// Its line in the text or, in JSON, its place in the list. Either counts from 1.
    pub number: usize,
    /// A short row lacks the last ones.
    cells: Vec<String>,
}

/// A table before anything is made of its cells.
struct Grid {
    headings: Vec<Heading>,
    rows: Vec<Cells>,
    other_lines: Vec<Row>,
}

impl FileTable {
    /// `None` if `text`, whose `lines` these are, is no table.
    pub(super) fn read(
        text: &str,
        lines: &[TextLine],
        vocabulary: &Vocabulary,
    ) -> Result<Option<Self>, Refusal> {
        let grid = match json::read(text, vocabulary)? {
            None => text::read(lines, vocabulary)?,
            grid => grid,
        };
        Ok(grid.map(|Grid { headings, rows, other_lines }| {
            let spelled: Vec<_> = headings.iter().map(|heading| letters(&heading.text)).collect();
            let is_own = spelled.len() >= FEWEST_OWN_COLUMNS
                && vocabulary.are_own_headings(&spelled[..spelled.len().min(OWN_COLUMNS)]);
            let first_proposals = if is_own {
                (0..headings.len())
                    .map(|column| Proposal::Settled(*OWN_ROLES.get(column).unwrap_or(&Role::Skip)))
                    .collect()
            } else {
                proposal::by_column(&headings, &Profile::of_columns(headings.len(), &rows, vocabulary))
            };
            Self { headings, rows, other_lines, is_own, first_proposals }
        }))
    }

    /// The role of each column, given those that the user has `chosen`.
    pub fn roles(&self, chosen: &[Option<Role>]) -> Vec<Proposal> {
        proposal::with_choices(&self.first_proposals, chosen)
    }

    /// Its games and the lines that are none, in order. With no `format` for all, each row may give its own.
    pub(super) fn rows(
        &self,
        roles: &[Proposal],
        format: Option<Format>,
        vocabulary: &Vocabulary,
    ) -> Vec<Row> {
        let roles: Vec<_> = roles.iter().map(|proposal| proposal.role()).collect();
        let mut rows = self.other_lines.clone();
        rows.extend(games::read(self, &roles, format, vocabulary));
        rows.sort_by_key(|row| row.number);
        rows
    }

    /// Whether roles that were `chosen` for another table with these headings suit its cells too. Those headed
    /// 1 to 10 may be running totals one day, and frames the next.
    pub fn suits(&self, chosen: &[Option<Role>], vocabulary: &Vocabulary) -> bool {
        let profiles = Profile::of_columns(self.headings.len(), &self.rows, vocabulary);
        let mut columns = chosen.iter().zip(&self.first_proposals).zip(profiles);
        columns.all(|((role, proposal), cells)| {
            role.is_none_or(|role| proposal.may_be(|it| it == role) || cells.fits(role))
        })
    }

    /// The same for all tables with the same headings.
    pub fn signature(&self) -> String {
        let start = |heading: &Heading| folded(&heading.text).chars().take(40).collect::<String>();
        self.headings.iter().map(start).collect::<Vec<_>>().join("\t")
    }

    /// Whether the headings over two columns differ only in their numbers, or one is merged over both.
    pub fn are_of_one_set(&self, first: usize, second: usize) -> bool {
        let [first, second] = [first, second].map(|column| blocks::label_of(column, &self.headings));
        first.letters == second.letters
            && (first.is_of_balls() || !first.numbers.is_empty())
            && first.role() != Some(Role::Name)
    }

    /// The cells of a column that are not empty.
    pub fn filled_cells(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().map(move |row| row.get(column)).filter(|cell| !cell.is_empty())
    }
}

impl Cells {
    pub fn get(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    /// Whether any of its cells is `Total`, `Average` or the like. A word for absent may be a bowler's status.
    fn has_summary_label(&self, vocabulary: &Vocabulary) -> bool {
        self.filled().any(|cell| {
            cell::is_label(cell) && vocabulary.names_no_bowler(cell) && !vocabulary.says_absent(cell)
        })
    }

    /// For a message about the whole row.
    fn as_line(&self) -> String {
        self.filled().collect::<Vec<_>>().join(", ")
    }
}
