//! One line: what is passed over, where its name ends, and what the rest is.

use recreo::bowling::notation_parts::{is_name_like, plain, read_name};
use recreo::bowling::{Format, LineError};
use recreo::input::Name;

use super::headings::is_summary;
use super::words::{Piece, is_cell_end, is_gap, is_marks, is_number, overwrite};
use super::{Fault, Found, Play, Row, TextLine, WrittenDate, balls, dates, finals};

pub(super) type Games = Result<Vec<Found>, Fault>;

/// Whether it is `Bo: |7`, as the page writes a line that might otherwise be taken for something else.
pub(super) fn is_barred(text: &str) -> bool {
    let balls = text.rsplit_once(':').and_then(|(_, balls)| balls.strip_prefix(" |"));
    let is_markdown_rule = || text.starts_with('|') && is_dashes(text);
    balls.is_some_and(|balls| is_marks(balls.split(" = ").next().unwrap_or(balls)) && !is_markdown_rule())
}

pub(super) fn read(line @ (text, _): TextLine, format: Format) -> Vec<Row> {
    if is_barred(text) {
        return Row::for_each_game(line, read_as_notation(text, format));
    }
    let mut tidy = text.to_owned();
    let dated = dates::find(text, dates::Year::Full);
    if let Some((place, _)) = &dated {
        overwrite(&mut tidy, place.clone(), "");
    }
    let mut tidy = markdown_as_cells(tidy);
    let date_in_first_cell = pass_over_first_cell(&mut tidy);
    let games = read_games(&tidy, format);

    let is_finished = games.as_ref().is_ok_and(|games| games[0].play.is_finished());
    let has_balls_after = |end: usize| Piece::whole(&tidy[end..]).items().iter().any(|it| is_marks(it.text));
    let is_date = !is_finished && dated.as_ref().is_some_and(|(place, _)| !has_balls_after(place.end));
    let games = if is_date { Err(Fault::Date) } else { games };
    let date = dated.map(|(_, date)| date).or(date_in_first_cell);
    Row::for_each_game(line, games).into_iter().map(|row| Row { date: date.clone(), ..row }).collect()
}

/// Alone, `---` is three misses.
pub(super) fn read_among_others(line @ (text, _): TextLine, format: Format) -> Vec<Row> {
    let rows = read(line, format);
    let is_whole_game = rows[0].content.as_ref().is_ok_and(|found| found.play.is_finished());
    let is_rule = !is_whole_game && is_dashes(text) && !is_barred(text);
    if is_rule { vec![Row::new(line, Err(Fault::Dashes))] } else { rows }
}

/// All of `text` as a name.
pub(super) fn name_from(text: &str) -> Result<Name, Fault> {
    read_name(&format!("{text}:")).map(|(name, _)| name).map_err(Fault::Slip)
}

/// What `text` holds from byte `start` on, which is where `name` ends.
pub(super) fn read_after_name(name: Name, text: &str, start: usize, format: Format) -> Games {
    let rest = balls::tidied(&text[start..]);
    let mut games = match finals::read(&rest) {
        Some(scores) => scores,
        None => vec![balls::read_with_total(&rest, format).map_err(|error| slip(error, start))?],
    };
    let lone_number = finals::lone_number(&rest);
    for found in &mut games {
        // A total with no balls.
        if let Some(score) = found.total.as_deref().filter(|_| found.play.is_blank()).and_then(finals::score)
        {
            *found = Found::of(Play::Final(score));
        }
        (found.name, found.lone_number) = (name.clone(), lone_number);
    }
    let is_only_numbers = lone_number.is_some() || games[0].play.game().is_none();
    if is_only_numbers && is_summary(name.as_str()) { Err(Fault::Summary) } else { Ok(games) }
}

/// An error in the part of a line that begins at byte `start`.
pub(super) fn slip(error: LineError, start: usize) -> Fault {
    Fault::Slip(LineError { place: error.place.start + start..error.place.end + start, ..error })
}

/// A row of three or more dashes, perhaps with the bars and colons of Markdown.
pub(super) fn is_dashes(text: &str) -> bool {
    let spelled: String = text.chars().map(|c| if plain(c) == '—' { '-' } else { plain(c) }).collect();
    spelled.contains("---") && spelled.chars().all(|c| matches!(c, '-' | '|' | ':' | '+' | ' ' | ','))
}

fn read_games(text: &str, format: Format) -> Games {
    let is_finished = |games: &Vec<Found>| games[0].play.is_finished();
    if let Some(games) = with_total_after_colon(text, format).filter(is_finished) {
        return Ok(games);
    }
    if let Some(games) = start_of_brackets(text).and_then(|end| after_words(text, end, format)) {
        return Ok(games);
    }
    read_as_notation(text, format).or_else(|fault| {
        let before_number = text.find(|c: char| c.is_ascii_digit());
        // In `Jugador 1,4,4`, the 1 may be part of the name.
        let games =
            before_number.filter(|_| read_name(text).is_ok()).and_then(|end| after_words(text, end, format));
        games.filter(is_finished).ok_or(fault)
    })
}

/// Where balls in brackets begin, if at most a total follows them.
fn start_of_brackets(text: &str) -> Option<usize> {
    let text = text.contains(['[', '{', '(']).then(|| balls::tidied(text).replace('=', " "))?;
    let after = text.rsplit_once(']').map_or("", |(_, after)| after).trim_matches(is_gap);
    text.find('[').filter(|_| after.is_empty() || is_number(after))
}

/// With the name where the engine's notation has it.
fn read_as_notation(text: &str, format: Format) -> Games {
    let (name, start) = read_name(text).map_err(Fault::Slip)?;
    read_after_name(name, text, start, format)
}

/// With the words before byte `end` for a name.
fn after_words(text: &str, end: usize, format: Format) -> Option<Vec<Found>> {
    let words = text[..end].trim_matches(|c| is_gap(c) || matches!(c, '=' | '-'));
    let is_set_apart = !text[..end].ends_with(char::is_alphanumeric);
    let is_name = is_set_apart && is_name_like(words) && !words.contains(is_cell_end) && !text.contains(':');
    let name = is_name.then(|| name_from(words))?.ok()?;
    read_after_name(name, text, end, format).ok().filter(|games| !games[0].play.is_blank())
}

/// In `X|X|…|X||XX: 300`, the colon ends no name.
fn with_total_after_colon(text: &str, format: Format) -> Option<Vec<Found>> {
    let (before, total) = text.rsplit_once(':')?;
    let is_total = is_number(balls::tidied(total).trim_matches(is_gap));
    is_total
        .then(|| read_as_notation(&format!("{before}={total}"), format))?
        .ok()
        .filter(|games| games[0].play.game().is_some())
}

/// Turns the bars of `| Ana | X | 7/ |` into tabs. Without a name, they are bars between frames.
fn markdown_as_cells(text: String) -> String {
    let mut cells = text.split('|').map(|cell| cell.trim_matches(is_gap)).enumerate();
    let first_words = cells.find(|(_, cell)| !cell.is_empty() && !is_number(cell));
    let is_row = (text.trim_start_matches(is_gap).starts_with('|') || text.contains(" | "))
        && first_words.is_some_and(|(index, cell)| index > 0 && is_name_like(cell) && !cell.contains(':'));
    if is_row { text.replace('|', "\t").replace(['\\', '`'], " ") } else { text }
}

/// Blanks a row number or a date in a cell before the name, and returns that date.
fn pass_over_first_cell(text: &mut String) -> Option<WrittenDate> {
    let first = Piece::whole(text).split(|c| is_gap(c) && c != '[').next()?;
    let rest = &text[first.place().end..];
    let next_cells = rest.trim_start_matches(|c| plain(c) == ' ').strip_prefix(is_cell_end);
    let next_cells = next_cells
        .filter(|cells| cells.trim_start_matches(is_gap).split(is_cell_end).next().is_some_and(is_name_like));
    let date = next_cells.and_then(|_| dates::find(first.text, dates::Year::MayBeShort)).map(|it| it.1);
    let kept = match next_cells {
        Some(cells) if date.is_some() || is_number(first.text) => cells,
        // As in a numbered list.
        _ if first.text.strip_suffix(['.', ')']).is_some_and(is_number) && !rest.is_empty() => rest,
        _ => return None,
    };
    overwrite(text, 0..text.len() - kept.len(), "");
    date
}
