//! Telling a row of headings from a title, and from a game.

use recreo::bowling::FRAMES;
use recreo::bowling::notation::is_mark;

use super::heading::{Heading, Meaning};
use super::{Role, cell};
use crate::games::bowling::reader::words::whole_number;
use crate::games::bowling::reader::{LOWEST_LIKELY_SCORE, Vocabulary};

/// A row, read as if it were the headings.
pub(super) struct HeadingRow {
    pub headings: Vec<Heading>,
    /// Empty cells at its end included.
    width: usize,
    filled: usize,
    /// Those that are known words or dates.
    known: usize,
    /// The headings that are a number and nothing else.
    numbers: Vec<u32>,
}

impl HeadingRow {
    pub fn read(cells: &[String], vocabulary: &Vocabulary) -> Self {
        let width = cell::filled_width(cells);
        let headings: Vec<_> = cells[..width].iter().map(|cell| Heading::read(cell, vocabulary)).collect();
        let known = headings
            .iter()
            .filter(|it| matches!(it.meaning, Meaning::Known(_) | Meaning::Result | Meaning::Game));
        let numbers = headings
            .iter()
            .filter(|it| it.meaning == Meaning::Number)
            .filter_map(|it| whole_number(&it.text));
        let filled = cells.iter().filter(|cell| !cell.is_empty()).count();
        Self { known: known.count(), numbers: numbers.collect(), filled, headings, width: cells.len() }
    }

    /// Of two rows that could be the headings, they are the one that ranks higher.
    pub fn rank(&self) -> (usize, usize) {
        (self.known + self.numbers.len(), self.filled)
    }

    /// Whether its own cells show that it is headings.
    fn is_certain(&self) -> bool {
        let has_words = self.headings.iter().any(|it| it.role().is_some() && !it.letters.is_empty());
        let has_games = self
            .headings
            .iter()
            .any(|it| it.role().is_some_and(|role| role.gives_games() || role == Role::Total));
        let has_frames = self.has_counting_numbers() && self.numbers.len() >= FRAMES;
        let odd = self.odd_cells();
        // `Team 1, Player 1, 2026-03-14, 150` has three known words too.
        let has_score =
            odd > 0 && self.headings.iter().any(|it| cell::pins(&it.text) >= Some(LOWEST_LIKELY_SCORE));
        let is_mostly_known = self.known >= 2 && self.known > 2 * odd && has_words && !has_score;
        is_mostly_known && (has_games || odd == 0) || has_frames && odd == 0
    }

    /// Whether it is the headings, with a row of `cells` under it.
    pub fn is_above(&self, cells: &[String]) -> bool {
        let filled: Vec<_> = cells.iter().filter(|cell| !cell.is_empty()).collect();
        // As in `Ana: 10, 7`.
        let has_name =
            |cell: &str| cell.split_once(':').is_some_and(|(before, _)| !before.ends_with(char::is_numeric));
        let is_named_line = filled.iter().any(|cell| has_name(cell));
        // `F1|F2` is two fouls.
        let has_letters =
            |letters: fn(char) -> bool| self.headings.iter().any(|it| it.letters.contains(letters));
        if self.filled < FRAMES && has_letters(is_mark) && !has_letters(|c| !is_mark(c)) {
            return false;
        }
        if self.is_certain() {
            return !is_named_line || self.known > 2 || self.has_name();
        }
        let has_score = filled.iter().any(|cell| cell::pins(cell) >= Some(LOWEST_LIKELY_SCORE));
        let is_row = cells.iter().skip(self.width).all(String::is_empty)
            && filled.len() >= self.filled.min(2)
            && filled.iter().any(|cell| !cell::is_words(cell))
            && !is_named_line;
        let has_enough = self.filled >= 2
            || self.headings.iter().any(|it| {
                it.role().is_some_and(Role::gives_games) && it.numbers.is_empty() && it.date.is_none()
            });
        // `Ana,1,2,3` is a game, unless those are weeks.
        let is_no_game = self.numbers.is_empty() || self.known > 0 || has_score;
        let is_plain = self.odd_cells() == 0 && !self.headings.iter().any(|it| it.text.contains(':'));
        is_row && has_enough && is_no_game && is_plain
    }

    /// Whether it numbers the balls under a row that numbers the frames: `1,2,1,2,…`.
    pub fn is_of_balls(&self) -> bool {
        let is_ball = |heading: &&Heading| heading.is_of_balls() && matches!(heading.numbers[..], [1..=3]);
        let balls: Vec<_> = self.headings.iter().filter(is_ball).map(|heading| heading.numbers[0]).collect();
        balls.len() >= 2 * FRAMES
            && balls.len() == self.filled
            && balls[..2 * FRAMES].chunks(2).all(|frame| frame == [1, 2])
    }

    /// Whether it is another row of headings among the rows under `first`, and not a row such as `Total, Handicap`.
    pub fn heads_rows_like(&self, first: &Self) -> bool {
        let has_games = self
            .headings
            .iter()
            .any(|it| it.is_of_balls() || it.role().is_some_and(Role::gives_games) && !it.letters.is_empty());
        self.headings == first.headings
            || self.is_certain() && self.odd_cells() == 0 && (self.has_name() || has_games)
    }

    /// Whether rows under `other` can be read by these headings.
    pub fn is_like(&self, other: &Self) -> bool {
        let is_same = |(a, b): (&Heading, &Heading)| {
            (a.meaning, &a.date) == (b.meaning, &b.date)
                && (a.meaning != Meaning::Unknown || a.letters == b.letters)
        };
        other.headings.len() <= self.headings.len() && self.headings.iter().zip(&other.headings).all(is_same)
    }

    fn has_name(&self) -> bool {
        self.headings.iter().any(|it| it.role() == Some(Role::Name) && it.numbers.is_empty())
    }

    /// How many cells are marks, or numbers that don't count 1, 2, 3.
    fn odd_cells(&self) -> usize {
        // `#` is a heading, and so is `7.2` for a frame's second ball.
        let is_marks = |it: &&Heading| {
            matches!(it.meaning, Meaning::Number | Meaning::Unknown)
                && whole_number(&it.text).is_none()
                && !cell::is_words(&it.text)
                && it.text.contains(|c: char| c.is_alphanumeric() || c == '/')
                && !matches!(it.numbers[..], [1..=10, 1..=3])
        };
        self.headings.iter().filter(is_marks).count()
            + if self.has_counting_numbers() { 0 } else { self.numbers.len() }
    }

    /// They may repeat over a frame's balls, start again for another game, or be in any order if each comes once.
    fn has_counting_numbers(&self) -> bool {
        let mut sorted = self.numbers.clone();
        sorted.sort_unstable();
        let is_shuffled = sorted.len() >= FRAMES && sorted.iter().copied().eq(1..=sorted.len() as u32);
        let follows =
            |&[a, b]: &[u32; 2]| a == b || a.checked_add(1) == Some(b) || b == 1 && (a > 2 || self.known > 1);
        // Beside a heading for names, they may be the weeks of a season's second half.
        let starts_well = match self.numbers[..] {
            [] | [1, ..] | [0, 1, ..] => true,
            [first, second, ..] => self.has_name() && first > FRAMES as u32 && first < second,
            _ => false,
        };
        let is_in_order = starts_well
            && self.numbers.array_windows().all(follows)
            && self.numbers.chunk_by(|a, b| a == b).all(|frame| frame.len() <= 3);
        // `1,2,3,1,2,3,1,2,3,1` is ten balls.
        is_shuffled
            || is_in_order
                && (self.numbers.len() < FRAMES || self.known > 0 || sorted.last() >= Some(&(FRAMES as u32)))
    }
}
