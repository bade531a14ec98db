//! Any text that is no table: a game a line, or one of the shapes that spread a game over lines.

pub(super) mod balls;
mod finals;
mod line;
mod stacked;

pub use finals::{NumbersAre, read_numbers_as, unsure_line};
pub(super) use line::{LineReader, is_barred, is_dashes, name_from};

use super::row::{Row, TextLine, take_limited};

/// A line whose numbers could be frames or final scores has them as frames. [`read_numbers_as`] changes that.
pub(super) fn read(lines: &[TextLine], reader: LineReader) -> Vec<Row> {
    let read_line = if lines.len() > 1 { LineReader::read_among_others } else { LineReader::read };
    let line_by_line = || take_limited(lines.iter().flat_map(|&line| read_line(reader, line)));
    if lines.iter().any(|(text, _)| is_barred(text)) {
        return finals::without_lone_numbers(line_by_line());
    }
    let mut rows = stacked::ball_a_line(lines, reader)
        .or_else(|| stacked::frame_a_line(lines, reader))
        .unwrap_or_else(|| finals::compare_lines(stacked::names_above_games(line_by_line())));
    rows.sort_by_key(|row| row.number);
    rows
}
