//! Text and files as people keep them, on top of the engine's notation. docs/files.md has the rules.
//!
//! [`read`] tries each shape of a whole text in turn, and then goes line by line.

mod balls;
mod dates;
mod finals;
mod headings;
mod line;
mod row;
mod stacked;
mod table;
mod table_row;
mod words;

#[cfg(test)]
mod tests;

pub use dates::{DateOrder, WrittenDate};
use recreo::bowling::Format;
use recreo::bowling::notation_parts::written_lines;
pub use row::{Fault, Found, Play, Row, Terms};

use crate::games::bowling::records::MAX_GAMES_REACHED;

/// A line that is not blank, and its place in the text, from 1.
type TextLine<'a> = (&'a str, usize);

/// The games of `text`, and the lines that are none, in order. It stops soon after [`MAX_GAMES_REACHED`] of either.
///
/// `format` is that of all its games. With none, a table may give each game its own.
pub fn read(text: &str, format: Option<Format>) -> Vec<Row> {
    let lines: Vec<TextLine> = written_lines(text).filter(|(text, _)| !is_code_fence(text)).collect();
    let is_own_text = lines.iter().any(|(text, _)| line::is_barred(text));
    let usual_format = format.unwrap_or_default();
    let read_line = if lines.len() > 1 { line::read_among_others } else { line::read };
    let line_by_line = || take_limited(lines.iter().flat_map(|&line| read_line(line, usual_format)));
    let mut rows = if is_own_text {
        finals::without_lone_numbers(line_by_line())
    } else {
        table::read(&lines, format)
            .map(take_limited)
            .or_else(|| stacked::ball_a_line(&lines, usual_format))
            .or_else(|| stacked::frame_a_line(&lines, usual_format))
            .unwrap_or_else(|| finals::settle_lone_numbers(stacked::names_above_games(line_by_line())))
    };
    rows.sort_by_key(|row| row.number);
    carry_dates_down(&mut rows);
    rows.retain(|row| row.content != Err(Fault::NoBalls));
    rows
}

/// As around a text that was copied from Markdown.
fn is_code_fence(text: &str) -> bool {
    text.strip_prefix("```").is_some_and(|language| language.trim_end().chars().all(char::is_alphabetic))
}

/// Names above their games are not games yet, so there is room for a line of that kind for each game.
fn take_limited(rows: impl Iterator<Item = Row>) -> Vec<Row> {
    let (mut games, mut others) = (0, 0);
    let has_room = |row: &Row| {
        let has_room = games <= MAX_GAMES_REACHED && others <= 2 * MAX_GAMES_REACHED;
        match &row.content {
            Ok(found) if !found.play.is_blank() => games += 1,
            Err(Fault::NoBalls) => {}
            _ => others += 1,
        }
        has_room
    };
    rows.take_while(has_room).collect()
}

/// A date holds for the rows under it, up to the next one.
fn carry_dates_down(rows: &mut [Row]) {
    let mut last = None;
    for row in rows {
        last = row.date.take().or(last);
        row.date.clone_from(&last);
    }
}
