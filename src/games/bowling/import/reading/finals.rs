//! Numbers that are final scores, and not balls.

use recreo::bowling::{FRAMES, PERFECT, PINS};

use super::words::{Piece, is_number};
use super::{Fault, Found, Play, Row, Terms};

/// A longer run of digits is marks.
const MOST_DIGITS: usize = 4;

/// The final scores in `text`, if that is all it has: `147`, or `147, 98, 160`.
pub(super) fn read(text: &str) -> Option<Vec<Found>> {
    let mut scores = numbers_in(text)?;
    let pins: u32 = scores.iter().rev().skip(1).copied().map(u32::from).sum();
    scores.pop_if(|series| *series > PERFECT && u32::from(*series) == pins);
    let are_scores = match scores[..] {
        [score] => score >= 100 || score / 10 + score % 10 > PINS.into(),
        // Frames are numbers too, but only a tenth or a total has three digits.
        _ => scores.iter().take(FRAMES - 2).any(|&score| score >= 100),
    };
    let are_possible = scores.iter().all(|score| (u16::from(PINS) + 1..=PERFECT).contains(score));
    let found = |(round, score)| Found {
        terms: Terms { round, ..Terms::default() },
        ..Found::of(Play::Final(score))
    };
    (are_scores && are_possible).then(|| scores.into_iter().enumerate().map(found).collect())
}

pub(super) fn lone_number(text: &str) -> Option<u16> {
    numbers_in(text).filter(|numbers| numbers.len() == 1)?.pop()
}

/// `72` alone is a frame. Among final scores it is one of them, and among finished games it is not read.
pub(super) fn settle_lone_numbers(mut rows: Vec<Row>) -> Vec<Row> {
    let games = || rows.iter().flat_map(|row| &row.content);
    // Beside a game in progress, `75` is more likely a slip than one of a list of scores.
    let is_in_progress = |found: &Found| !found.play.is_finished() && !found.play.is_blank();
    let has_finals = games().any(|found| found.play.game().is_none())
        && !games().any(|found| found.lone_number.is_none() && is_in_progress(found));
    let has_whole_games = games().any(|found| found.play.game().is_some_and(|game| game.is_finished()));
    for row in &mut rows {
        let Ok(found) = &mut row.content else { continue };
        let Some(number) = found.lone_number else { continue };
        let is_score = (u16::from(PINS) + 1..=PERFECT).contains(&number);
        if has_whole_games && found.name.as_str().is_empty() {
            row.content = Err(Fault::LoneNumber(number));
        } else if has_finals && is_score {
            found.play = Play::Final(number);
        } else if has_finals || has_whole_games {
            row.content = Err(Fault::LoneNumber(number));
        }
    }
    rows
}

/// In the page's own text, a lone number that is a game has a bar before it.
pub(super) fn without_lone_numbers(mut rows: Vec<Row>) -> Vec<Row> {
    for row in &mut rows {
        if let Ok(Found { lone_number: Some(number), play: Play::Balls(_), .. }) = row.content {
            row.content = Err(Fault::LoneNumber(number));
        }
    }
    rows
}

fn numbers_in(text: &str) -> Option<Vec<u16>> {
    // Markdown's bars have spaces around them.
    let text = format!(" {text} ").replace(" | ", " ");
    let number = |item: Piece| {
        let has_leading_zero = item.text.len() > 1 && item.text.starts_with('0');
        let is_plain = is_number(item.text) && item.text.len() <= MOST_DIGITS && !has_leading_zero;
        item.text.parse().ok().filter(|_| is_plain)
    };
    Piece::whole(&text).items().into_iter().map(number).collect()
}

/// `text` as a score, if it is one. A blank game's total of 0 is none.
pub(super) fn score(text: &str) -> Option<u16> {
    text.parse().ok().filter(|score| (1..=PERFECT).contains(score))
}
