//! One line: what is passed over, where its name ends, and what the rest is.

use recreo::bowling::notation::{is_name_like, plain, read_name};
use recreo::bowling::{Entry, Format, PERFECT, read_card_line};
use recreo::input::Name;

use super::{balls, finals};
use crate::games::bowling::reader::dates::{self, WrittenDate, YearForm};
use crate::games::bowling::reader::row::{Absence, Fault, Found, Play, Row, TextLine};
use crate::games::bowling::reader::words::{Piece, is_cell_end, is_gap, is_marks, is_number, overwrite};
use crate::games::bowling::reader::{LOWEST_LIKELY_SCORE, Vocabulary};

type Games = Result<Vec<Found>, Fault>;

#[derive(Clone, Copy)]
pub struct LineReader<'a> {
    pub format: Format,
    pub vocabulary: &'a Vocabulary,
}

/// Whether it is `Bo: |7`, as the page writes a line that might otherwise be taken for something else.
pub fn is_barred(text: &str) -> bool {
    let balls = text.rsplit_once(':').and_then(|(_, balls)| balls.strip_prefix(" |"));
    let is_markdown_rule = || text.starts_with('|') && is_dashes(text);
    balls.is_some_and(|balls| is_marks(balls.split(" = ").next().unwrap_or(balls)) && !is_markdown_rule())
}

impl LineReader<'_> {
    pub fn read(self, line @ (text, _): TextLine) -> Vec<Row> {
        if is_barred(text) {
            return Row::for_each_game(line, read_as_notation(text, self.format));
        }
        let mut tidy = text.to_owned();
        let dated = dates::find(text, YearForm::Full, self.vocabulary);
        if let Some((place, _)) = &dated {
            overwrite(&mut tidy, place.clone(), "");
        }
        let mut tidy = markdown_as_cells(tidy);
        let date_in_first_cell = pass_over_first_cell(&mut tidy, self.vocabulary);
        let games = read_games(&tidy, self.format);

        let is_finished = games.as_ref().is_ok_and(|games| games[0].play.is_finished());
        let has_balls_after =
            |end: usize| Piece::whole(&tidy[end..]).items().iter().any(|it| is_marks(it.text));
        let games = match games {
            _ if !is_finished && dated.as_ref().is_some_and(|(place, _)| !has_balls_after(place.end)) => {
                Err(Fault::Date)
            }
            Ok(games) if self.is_summary(&games[0]) => Err(Fault::Summary),
            Err(fault) => absent_bowler(&tidy).map(|found| vec![found]).ok_or(fault),
            games => games,
        };
        let date = dated.map(|(_, date)| date).or(date_in_first_cell);
        Row::for_each_game(line, games).into_iter().map(|row| Row { date: date.clone(), ..row }).collect()
    }

    /// Alone, `---` is three misses.
    pub(super) fn read_among_others(self, line @ (text, _): TextLine) -> Vec<Row> {
        let rows = self.read(line);
        let is_whole_game = rows[0].content.as_ref().is_ok_and(|found| found.play.is_finished());
        let is_rule = !is_whole_game && is_dashes(text) && !is_barred(text);
        if is_rule { vec![Row::new(line, Err(Fault::Dashes))] } else { rows }
    }

    fn is_summary(self, found: &Found) -> bool {
        let is_only_numbers = !found.numbers.is_empty() || found.play.game().is_none();
        is_only_numbers && self.vocabulary.names_no_bowler(found.name.as_str())
    }
}

fn absent_bowler(text: &str) -> Option<Found> {
    let (name, entry) = read_card_line(text, Format::Standard).ok()?;
    (entry == Entry::Absent).then(|| Found { name, ..Found::of(Play::Absent(Absence::Marked)) })
}

/// All of `text` as a name.
pub fn name_from(text: &str) -> Result<Name, Fault> {
    read_name(&format!("{text}:")).map(|(name, _)| name).map_err(Fault::Slip)
}

/// What `text` holds from byte `start` on, which is where `name` ends.
fn read_after_name(name: Name, text: &str, start: usize, format: Format) -> Games {
    let rest = balls::tidied(&text[start..]);
    let numbers = finals::numbers_in(&rest);
    let game = || balls::read_with_total(&rest, format);
    let mut games = match finals::read(&numbers, &name, game) {
        Some(scores) => scores,
        None => vec![game().map_err(|error| Fault::slip_after(start, error))?],
    };
    if let [found] = &mut games[..] {
        if let Some(score) = found.total_alone() {
            *found = Found::of(Play::of_score(score));
        }
        found.numbers = numbers;
    }
    Ok(games.into_iter().map(|found| Found { name: name.clone(), ..found }).collect())
}

/// A row of three or more dashes, perhaps with the bars and colons of Markdown.
pub fn is_dashes(text: &str) -> bool {
    let spelled = || text.chars().map(|c| if plain(c) == '—' { '-' } else { plain(c) });
    spelled().all(|c| matches!(c, '-' | '|' | ':' | '+' | ' ' | ','))
        && spelled().collect::<String>().contains("---")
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
        let may_be_scores = |found: &Found| {
            found.numbers.iter().all(|number| (LOWEST_LIKELY_SCORE..=PERFECT).contains(number))
                && !found.numbers.is_empty()
        };
        games.filter(|games| is_finished(games) || may_be_scores(&games[0])).ok_or(fault)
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
fn pass_over_first_cell(text: &mut String, vocabulary: &Vocabulary) -> Option<WrittenDate> {
    let first = Piece::whole(text).split(|c| is_gap(c) && c != '[').next()?;
    let rest = &text[first.place().end..];
    let next_cells = rest.trim_start_matches(|c| plain(c) == ' ').strip_prefix(is_cell_end);
    let next_cells = next_cells
        .filter(|cells| cells.trim_start_matches(is_gap).split(is_cell_end).next().is_some_and(is_name_like));
    let date =
        next_cells.and_then(|_| dates::find(first.text, YearForm::MayBeShort, vocabulary)).map(|it| it.1);
    let kept = match next_cells {
        Some(cells) if date.is_some() || is_number(first.text) => cells,
        // As in a numbered list.
        _ if first.text.strip_suffix(['.', ')']).is_some_and(is_number) && !rest.is_empty() => rest,
        _ => return None,
    };
    overwrite(text, 0..text.len() - kept.len(), "");
    date
}
