//! Numbers that are final scores, and not balls.

use recreo::bowling::{FRAMES, LineError, PERFECT, PINS};
use recreo::input::Name;

use crate::games::bowling::reader::row::{Fault, Found, Play, Row};
use crate::games::bowling::reader::words::{Piece, is_gap, is_number};
use crate::games::bowling::records::MAX_GAMES_REACHED;

/// A longer run of digits is marks.
const MOST_DIGITS: usize = 4;

/// The two readings of `Ana: 90, 81, 72`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumbersAre {
    Frames,
    Scores,
}

/// The numbers of `text`, if it has nothing else. It stops once they are more than a history holds.
pub(super) fn numbers_in(text: &str) -> Vec<u16> {
    // Markdown's bars have spaces around them.
    let text = format!(" {text} ").replace(" | ", " ");
    let number = |item: Piece| {
        let has_leading_zero = item.text.len() > 1 && item.text.starts_with('0');
        let is_plain = is_number(item.text) && item.text.len() <= MOST_DIGITS && !has_leading_zero;
        item.text.parse().ok().filter(|_| is_plain)
    };
    let items = Piece::whole(&text).split(is_gap).take(MAX_GAMES_REACHED + 1);
    items.map(number).collect::<Option<_>>().unwrap_or_default()
}

/// `numbers` as final scores, if one of them can't be a frame. `as_game` reads them as balls.
pub(super) fn read(
    numbers: &[u16],
    name: &Name,
    as_game: impl Fn() -> Result<Found, LineError>,
) -> Option<Vec<Found>> {
    let scores = as_scores(numbers)?;
    let is_certain = match numbers {
        [score] => *score >= 100 || score / 10 + score % 10 > PINS.into(),
        // Only a tenth frame or a total has three digits.
        _ if numbers.iter().take(FRAMES - 2).any(|&score| score >= 100) => true,
        _ => !name.is_empty() && as_game().is_err(),
    };
    is_certain.then_some(scores)
}

/// Reads the numbers of each line by the lines around it. `72` alone is a frame; among final scores it is one
/// of them; and among finished games it is not read.
pub(super) fn compare_lines(rows: Vec<Row>) -> Vec<Row> {
    let games = || rows.iter().flat_map(|row| &row.content);
    let is_in_progress = |found: &Found| !found.play.is_finished() && !found.play.is_blank();
    // Beside a game in progress, `75` is more likely a slip than one of a list of scores.
    let has_finals = games().any(|found| matches!(found.play, Play::Final(_)))
        && !games().any(|found| found.numbers.is_empty() && is_in_progress(found));
    let has_whole_games = games().any(|found| found.play.game().is_some_and(|game| game.is_finished()));
    let is_stray = |found: &Found, number| {
        let is_score = has_finals && (number == 0 || is_score(number));
        has_whole_games && found.name.is_empty() || !is_score && (has_finals || has_whole_games)
    };
    let rows =
        rows.into_iter().map(|row| match row.content.as_ref().map(|found| (found, found.lone_number())) {
            Ok((found, Some(number))) if is_stray(found, number) => {
                Row { content: Err(Fault::LoneNumber(number)), ..row }
            }
            Ok((found, Some(0))) if has_finals => {
                Row { content: Ok(Found { play: Play::of_score(0), ..found.clone() }), ..row }
            }
            _ => row,
        });
    read_numbers_as(if has_finals { NumbersAre::Scores } else { NumbersAre::Frames }, rows)
}

/// In the page's own text, a lone number that is a game has a bar before it.
pub(super) fn without_lone_numbers(mut rows: Vec<Row>) -> Vec<Row> {
    for row in &mut rows {
        let game = row.content.as_ref().ok().filter(|found| found.play.game().is_some());
        if let Some(number) = game.and_then(Found::lone_number) {
            row.content = Err(Fault::LoneNumber(number));
        }
    }
    rows
}

/// The first line whose numbers could be frames or final scores.
pub fn unsure_line(rows: &[Row]) -> Option<&Row> {
    rows.iter().find(|row| other_reading(row).is_some())
}

pub fn read_numbers_as(numbers: NumbersAre, rows: impl IntoIterator<Item = Row>) -> Vec<Row> {
    let reread = |row: Row| match other_reading(&row).filter(|_| numbers == NumbersAre::Scores) {
        Some(scores) => {
            let rows = Row::for_each_game((&row.text, row.number), Ok(scores));
            rows.into_iter().map(|own| Row { date: row.date.clone(), ..own }).collect()
        }
        None => vec![row],
    };
    rows.into_iter().flat_map(reread).collect()
}

/// The final scores that the frames of an unfinished game could be instead.
fn other_reading(row: &Row) -> Option<Vec<Found>> {
    let found =
        row.content.as_ref().ok().filter(|found| !found.play.is_finished() && found.total.is_none())?;
    Some(
        as_scores(&found.numbers)?
            .into_iter()
            .map(|score| Found { name: found.name.clone(), ..score })
            .collect(),
    )
}

/// A last number that is the sum of two or more before it is their total. A 0 is a game that was missed.
fn as_scores(numbers: &[u16]) -> Option<Vec<Found>> {
    let (last, before) = numbers.split_last()?;
    let is_sum = before.iter().filter(|&&score| score > 0).count() > 1
        && before.iter().copied().map(u32::from).sum::<u32>() == u32::from(*last);
    let scores = if is_sum { before } else { numbers };
    if !scores.iter().all(|&score| score == 0 || is_score(score)) || scores.iter().all(|&score| score == 0) {
        return None;
    }
    let mut games: Vec<_> = scores.iter().map(|&score| Found::of(Play::of_score(score))).collect();
    games.iter_mut().enumerate().for_each(|(round, found)| found.terms.round = round);
    if is_sum {
        Found::check_total(&mut games, &last.to_string());
    }
    Some(games)
}

/// A smaller number is a ball.
fn is_score(number: u16) -> bool {
    (u16::from(PINS) + 1..=PERFECT).contains(&number)
}
