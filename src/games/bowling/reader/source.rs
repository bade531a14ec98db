//! A text in the shape that it has, and its games by the roles and answers that it is given.

use recreo::bowling::Format;
use recreo::bowling::notation::written_lines;
use recreo::workers::files::is_too_long;

use super::Vocabulary;
use super::lines::{self, LineReader, NumbersAre};
use super::row::{Fault, MAX_OTHER_ROWS, Row};
use super::table::{FileTable, Proposal};
use crate::games::bowling::card::Refusal;
use crate::games::bowling::records::{MAX_GAMES, MAX_GAMES_REACHED};

/// A text, read as far as it can be without the user.
#[derive(Debug, PartialEq, Eq)]
pub enum Source {
    Table(FileTable),
    Lines(Vec<Row>),
}

impl Source {
    /// `format` is that of any games that are not in a table.
    pub fn read(text: &str, format: Format, vocabulary: &Vocabulary) -> Result<Self, Refusal> {
        if is_too_long(text) {
            return Err(Refusal::ImportTooLong);
        }
        let lines: Vec<_> = written_lines(text).filter(|(text, _)| !is_code_fence(text)).collect();
        let is_own_text = lines.iter().any(|(text, _)| lines::is_barred(text));
        let table =
            if is_own_text { None } else { FileTable::read(without_code_fence(text), &lines, vocabulary)? };
        Ok(table
            .map_or_else(|| Self::Lines(lines::read(&lines, LineReader { format, vocabulary })), Self::Table))
    }

    pub fn table(&self) -> Option<&FileTable> {
        if let Self::Table(table) = self { Some(table) } else { None }
    }

    /// A line whose numbers could be frames or final scores.
    pub fn unsure_line(&self) -> Option<&Row> {
        if let Self::Lines(rows) = self { lines::unsure_line(rows) } else { None }
    }

    /// Its games and the lines that are none, in order. With no `format` for all, a table may give each game its own.
    pub fn rows(
        &self,
        roles: &[Proposal],
        numbers: NumbersAre,
        format: Option<Format>,
        vocabulary: &Vocabulary,
    ) -> Result<Vec<Row>, Refusal> {
        let mut rows = match self {
            Self::Table(table) => table.rows(roles, format, vocabulary),
            Self::Lines(rows) => lines::read_numbers_as(numbers, rows.iter().cloned()),
        };
        let games = rows.iter().filter(|row| row.game().is_ok()).count();
        let is_unread = |row: &&Row| {
            row.content.as_ref().is_err_and(|fault| !matches!(fault, Fault::PassedOver(_) | Fault::NoBalls))
        };
        if games > MAX_GAMES_REACHED {
            return Err(Refusal::TooManyGames);
        }
        if rows.iter().filter(is_unread).count() > MAX_GAMES || rows.len() - games > MAX_OTHER_ROWS {
            return Err(Refusal::TooManyUnread);
        }
        if !self.table().is_some_and(|table| table.is_own) {
            carry_dates_down(&mut rows);
        }
        rows.retain(|row| row.content != Err(Fault::NoBalls));
        Ok(rows)
    }
}

/// As around a text that was copied from Markdown.
fn is_code_fence(text: &str) -> bool {
    text.strip_prefix("```").is_some_and(|language| language.trim_end().chars().all(char::is_alphabetic))
}

fn without_code_fence(text: &str) -> &str {
    let inside = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    inside.map_or(text, |inside| inside.trim_start_matches(char::is_alphabetic))
}

/// A date holds for the rows under it, up to the next one.
fn carry_dates_down(rows: &mut [Row]) {
    let mut last = None;
    for row in rows {
        last = row.date.take().or(last);
        row.date.clone_from(&last);
    }
}
