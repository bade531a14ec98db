//! Games that take several lines.

use std::collections::HashMap;

use recreo::bowling::notation::is_name_like;
use recreo::bowling::{FRAMES, Format};
use recreo::input::Name;

use super::balls;
use super::line::{LineReader, name_from};
use crate::games::bowling::reader::MOST_BALLS;
use crate::games::bowling::reader::row::{Fault, Found, Row, TextLine};
use crate::games::bowling::reader::words::{Piece, is_cell_end, is_gap, is_marks};

/// How many titles may come before such games, and how many notes after them.
const MOST_TITLES: usize = 5;

/// `Ana 7`, `Luis 10`, `Ana 2`: each name's balls are its game.
pub(super) fn ball_a_line(lines: &[TextLine], reader: LineReader) -> Option<Vec<Row>> {
    let (mut rows, lines) = split_titles(lines, reader, |text| name_and_ball(text).is_some());
    let (mut games, mut places) = (Vec::<(Name, Vec<TextLine>)>::new(), HashMap::new());
    let mut slips = 0;
    for &(text, number) in lines {
        let (name, ball) = name_and_ball(text)?;
        slips += usize::from(!balls::is_ball(ball));
        let place = *places.entry(name.key()).or_insert(games.len());
        games.extend((place == games.len()).then(|| (name, Vec::new())));
        games[place].1.push((ball, number));
    }
    // A few wrong balls are errors in a game. Many are final scores, or frames.
    let has_shape = games.len() < lines.len() && slips * 4 <= lines.len();
    rows.extend(
        has_shape.then_some(games)?.into_iter().map(|(name, balls)| game_of(name, &balls, reader.format)),
    );
    Some(rows)
}

/// Ten lines that are the frames of a whole game. More than a card holds may be its balls.
pub(super) fn frame_a_line(lines: &[TextLine], reader: LineReader) -> Option<Vec<Row>> {
    let (mut rows, lines) = split_titles(lines, reader, |text| !is_name_like(text));
    let texts = || lines.iter().map(|(text, _)| text.trim_matches(is_gap));
    let in_brackets = || texts().map(|text| format!("[{text}]")).collect::<String>();
    let joined = |separator| texts().collect::<Vec<_>>().join(separator);
    let writings = match lines.len() {
        FRAMES => vec![in_brackets(), joined("|")],
        13..=MOST_BALLS if texts().all(balls::is_ball) => vec![joined(", ")],
        _ => return None,
    };
    let as_whole_game = |text: String| {
        let found = balls::read(&balls::tidied(&text), reader.format).ok()?;
        found.play.is_finished().then(|| Row::new((&text, lines[0].1), Ok(found)))
    };
    rows.push(writings.into_iter().find_map(as_whole_game)?);
    Some(rows)
}

/// Gives each game with no name that of the line above it, if two or more have one there and none lacks it.
pub(super) fn names_above_games(rows: Vec<Row>) -> Vec<Row> {
    let lines: Vec<_> = rows.chunk_by(|a, b| a.number == b.number).collect();
    let name_for = |index: usize| {
        let above = &lines[index.checked_sub(1)?][0];
        lacks_name(&lines.get(index)?[0]).then(|| name_alone(above))?
    };
    let games = (0..lines.len()).filter_map(|index| Some((index, lines[index][0].content.as_ref().ok()?)));
    let (named, nameless): (Vec<_>, Vec<_>) = games
        .filter(|(_, found)| found.name.as_str().is_empty())
        .partition(|&(index, _)| name_for(index).is_some());
    // A count or a total may stand apart.
    if named.len() < 2 || nameless.iter().any(|(_, found)| found.lone_number().is_none()) {
        return rows;
    }
    let with_names = |index: usize| {
        let name = name_for(index);
        lines[index].iter().cloned().map(move |row| name.clone().into_iter().fold(row, with_name))
    };
    (0..lines.len()).filter(|index| name_for(index + 1).is_none()).flat_map(with_names).collect()
}

/// Sets aside, as rows, the lines at either end that are neither a game nor part of one.
fn split_titles<'a, 'b>(
    lines: &'a [TextLine<'b>],
    reader: LineReader,
    is_part: fn(&str) -> bool,
) -> (Vec<Row>, &'a [TextLine<'b>]) {
    let as_title = |&line: &TextLine| {
        let row = reader.read(line).pop()?;
        match &row.content {
            Err(Fault::Slip(_)) => (!is_part(line.0)).then_some(row),
            Err(_) => Some(row),
            // A spreadsheet's title has empty cells after it, and so reads as a name.
            Ok(found) => {
                (found.play.is_blank() && !line.0.contains(':')).then(|| Row::new(line, Err(Fault::NoBalls)))
            }
        }
    };
    let mut titles: Vec<_> = lines.iter().take(MOST_TITLES).map_while(as_title).collect();
    let (above, rest) = (titles.len(), &lines[titles.len()..]);
    titles.extend(rest.iter().rev().take(MOST_TITLES).map_while(as_title));
    let rest = &rest[..rest.len() + above - titles.len()];
    (titles, rest)
}

fn name_and_ball(text: &str) -> Option<(Name, &str)> {
    let text = text.trim_matches(is_gap);
    let (before, ball) = text.rsplit_once(|c| is_gap(c) || c == ':')?;
    let name = before.trim_end_matches(|c| is_gap(c) || c == ':');
    let is_set_apart = text[name.len()..].contains(|c| is_cell_end(c) || c == ':');
    let ends_in_marks = !is_set_apart && name.rsplit(is_gap).next().is_some_and(is_marks);
    let has_more = name.contains(|c| is_cell_end(c) || matches!(c, ':' | '|' | '/')) || ends_in_marks;
    let is_name = is_name_like(name) && !has_more && !ball.is_empty() && is_marks(ball);
    Some((is_name.then(|| name_from(name))?.ok()?, ball))
}

/// `balls` are each with the number of its line. An error is on the line of its ball.
fn game_of(name: Name, balls: &[TextLine], format: Format) -> Row {
    let list = balls.iter().take(MOST_BALLS + 4).map(|(ball, _)| *ball).collect::<Vec<_>>().join(", ");
    let items = Piece::whole(&list).items();
    // `11` is an error here, and not a frame.
    let found = match balls::read_list(&items, format) {
        Err(error) if !items.iter().all(|item| balls::is_ball(item.text)) => Err(error),
        Err(error) => balls::read(&list, format).map_err(|_| error),
        Ok(_) => balls::read(&list, format),
    };
    let at_fault = found.as_ref().err().map_or(0, |error| list[..error.place.start].matches(',').count());
    with_name(Row::new((&list, balls[at_fault].1), found.map_err(Fault::Slip)), name)
}

fn lacks_name(row: &Row) -> bool {
    match &row.content {
        Ok(found) => found.name.as_str().is_empty(),
        Err(Fault::Slip(_)) => !is_name_like(row.text.trim_matches(is_gap)) && !row.text.contains(':'),
        Err(_) => false,
    }
}

/// The name on a line that has nothing else.
fn name_alone(row: &Row) -> Option<Name> {
    let text = row.text.trim_matches(is_gap);
    match &row.content {
        Ok(found) => {
            Some(found.name.clone()).filter(|name| found.play.is_blank() && !name.as_str().is_empty())
        }
        Err(Fault::Slip(_)) if is_name_like(text) && !text.contains([':', '|', '/']) => name_from(text).ok(),
        Err(_) => None,
    }
}

fn with_name(row: Row, name: Name) -> Row {
    let label = format!("{}: ", name.as_str());
    let content = match row.content {
        Ok(found) => Ok(Found { name, ..found }),
        Err(Fault::Slip(error)) => Err(Fault::slip_after(label.len(), error)),
        Err(fault) => Err(fault),
    };
    Row { text: label + &row.text, content, ..row }
}
