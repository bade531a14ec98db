//! What one cell can be read as.

use recreo::bowling::notation::{plain, read_balls};
use recreo::bowling::{FRAMES, Format, Game, PERFECT};
use recreo::lane::Rival;

use crate::games::bowling::reader::lines::balls;
use crate::games::bowling::reader::row::{Absence, Play};
use crate::games::bowling::reader::vocabulary::{Vocabulary, WordList};
use crate::games::bowling::reader::words::{is_marks, is_number, letters, whole_number};

/// A dash, or `N/A`, stands where a spreadsheet has no value.
pub fn is_blank(cell: &str) -> bool {
    let is_dash = |c| matches!(plain(c), '-' | '—' | ' ' | '.');
    cell.chars().all(is_dash)
        || ["n/a", "#n/a", "null", "nan"].iter().any(|word| word.eq_ignore_ascii_case(cell))
}

/// How many of `cells` there are up to the last that is not empty.
pub fn filled_width(cells: &[String]) -> usize {
    cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
}

/// Whether it has a letter that is no mark.
pub fn is_words(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
        && whole_number(cell).is_none()
        && !is_marks(&with_splits(cell).replace(is_between_balls, ""))
}

/// Whether it is worth looking up as a word, which a mark such as `X` is not.
pub fn is_label(cell: &str) -> bool {
    cell.starts_with(char::is_alphabetic) && cell.len() > 2
}

pub fn pins(cell: &str) -> Option<u16> {
    u16::try_from(whole_number(cell)?).ok().filter(|&pins| pins <= PERFECT)
}

/// A final score, or the way in which it shows a missed game.
pub fn score(cell: &str, vocabulary: &Vocabulary) -> Option<Play> {
    if let Some(score) = pins(cell) {
        return Some(Play::of_score(score));
    }
    let number = cell.trim_matches(|c: char| c.is_alphabetic() || " ()".contains(c));
    if cell.chars().filter(|c| c.is_alphabetic()).count() == 1 && is_number(number) && pins(number).is_some()
    {
        return Some(Play::Absent(Absence::Letter));
    }
    vocabulary.says_absent(cell).then_some(Play::Absent(Absence::Marked))
}

/// `None` if it is neither a yes nor a no.
pub fn is_yes(cell: &str, vocabulary: &Vocabulary) -> Option<bool> {
    let word = letters(cell);
    match whole_number(cell) {
        Some(number) => (number <= 1).then_some(number == 1),
        None if is_blank(cell) || vocabulary.has(WordList::No, &word) => Some(false),
        None => (vocabulary.has(WordList::Yes, &word)
            || vocabulary.says_absent(cell)
            || matches!(cell, "✓" | "✔"))
        .then_some(true),
    }
}

/// A file names a rival as a save does.
pub fn rival(cell: &str) -> Option<Rival> {
    serde_json::from_value(cell.to_lowercase().into()).ok()
}

pub fn frame_number(cell: &str) -> Option<usize> {
    // Some programs count the bonus balls as frames 11 and 12.
    whole_number(cell).map(|number| number as usize).filter(|number| (1..=FRAMES + 2).contains(number))
}

/// One ball, as the notation has it.
pub fn ball(cell: &str) -> String {
    whole_number(cell).map_or_else(|| with_splits(cell), |pins| pins.to_string())
}

pub fn is_ball(cell: &str) -> bool {
    balls::is_ball(&ball(cell))
}

/// Whether it is `7 / 2`, `7-2` or `7, 2`. Only in a tenth frame can some of those be marks.
pub fn has_pin_counts(cell: &str) -> bool {
    pin_counts(cell).is_some_and(|counts| counts.len() > 1)
}

/// A frame's marks: `(8)1` for `S81`.
pub fn frame_as_marks(cell: &str) -> String {
    with_splits(cell.strip_suffix(".0").unwrap_or(cell)).replace(is_between_balls, "")
}

/// The marks of a frame whose balls are counts of pins with something between them: `X` for `10 / 0`.
pub fn frame_as_counts(cell: &str, is_tenth: bool) -> Option<String> {
    let mark = |count| match count {
        "10" => "X",
        "0" => "-",
        count => count,
    };
    let marks: String = pin_counts(cell)?.into_iter().map(mark).collect();
    Some(if marks == "X-" && !is_tenth { "X".into() } else { marks })
}

/// Whether it is a whole frame, if only as a tenth.
pub fn is_frame(cell: &str) -> bool {
    let is_whole = |marks: String| {
        let is_first =
            || read_balls(&format!("|{marks}|"), Format::Standard).is_ok_and(|game| game.lane().frame() == 1);
        let is_tenth = || {
            read_balls(&format!("{}{marks}", "X|".repeat(FRAMES - 1)), Format::Standard)
                .is_ok_and(|game| game.is_finished())
        };
        is_first() || !is_number(&marks) && is_tenth()
    };
    let is_short = cell.len() <= "(8) / 10 / 10".len();
    is_short && (is_whole(frame_as_marks(cell)) || frame_as_counts(cell, false).is_some_and(is_whole))
}

/// Whether it is a whole game, or more than a frame of marks. A telephone number is neither.
pub fn is_game(cell: &str) -> bool {
    let is_begun = |game: &Game| game.throws().len() > 3 && (has_strike_or_spare(cell) || cell.contains('|'));
    let found = balls::read_with_total(&balls::tidied(cell), Format::Standard);
    found.is_ok_and(|found| found.play.game().is_some_and(|game| game.is_finished() || is_begun(game)))
}

pub fn has_strike_or_spare(cell: &str) -> bool {
    cell.contains(|c| matches!(plain(c), 'X' | '/')) && !is_words(cell)
}

fn is_between_balls(c: char) -> bool {
    matches!(plain(c), ' ' | ',')
}

fn pin_counts(cell: &str) -> Option<Vec<&str>> {
    let items: Vec<_> = cell
        .split(|c| is_between_balls(c) || matches!(c, '/' | '+' | '-'))
        .filter(|it| !it.is_empty())
        .collect();
    let is_bounded = cell.starts_with(char::is_numeric) && cell.ends_with(char::is_numeric);
    (is_bounded && items.len() <= 3 && items.iter().all(|item| is_number(item) && balls::is_ball(item)))
        .then_some(items)
}

/// With `(8)` for each `S8`.
fn with_splits(cell: &str) -> String {
    let mut parts = cell.split(['S', 's']);
    let start = parts.next().unwrap_or_default().to_owned();
    parts.fold(start, |text, part| match part.split_at_checked(1) {
        Some((pins, rest)) if is_number(pins) => format!("{text}({pins}){rest}"),
        _ => format!("{text}S{part}"),
    })
}
