//! What the cells of a column look like.

use recreo::bowling::PERFECT;

use super::{Cells, Role, cell};
use crate::games::bowling::card::Kind;
use crate::games::bowling::reader::dates::{self, WrittenDate};
use crate::games::bowling::reader::words::{is_marks, whole_number};
use crate::games::bowling::reader::{LOWEST_LIKELY_SCORE, Vocabulary};

/// A long column is judged by about this many of its cells, evenly spread.
const SAMPLE: usize = 100;

/// A sample of the filled cells of one column or several. A few slips among them don't change what they are.
#[derive(Clone)]
pub(super) struct Profile<'a> {
    cells: Vec<&'a str>,
    /// Whether any cell, in the sample or not, says that someone is absent.
    pub has_absence: bool,
    vocabulary: &'a Vocabulary,
}

impl<'a> Profile<'a> {
    /// Rows of totals are left out, as their figures would not fit any role.
    pub fn of_columns(width: usize, rows: &'a [Cells], vocabulary: &'a Vocabulary) -> Vec<Self> {
        let is_bowlers = |row: &&Cells| {
            (width == 1 || row.filled().nth(1).is_some()) && !row.has_summary_label(vocabulary)
        };
        let mut usual: Vec<_> = rows.iter().filter(is_bowlers).collect();
        if usual.is_empty() {
            usual.extend(rows);
        }
        let of_column = |column| {
            let mut cells: Vec<_> =
                usual.iter().map(|row| row.get(column)).filter(|cell| !cell.is_empty()).collect();
            let has_absence = cells.iter().any(|cell| cell::is_label(cell) && vocabulary.says_absent(cell));
            cells = cells.iter().copied().step_by(cells.len() / SAMPLE + 1).collect();
            Self { cells, has_absence, vocabulary }
        };
        (0..width).map(of_column).collect()
    }

    /// All of `profiles` as one.
    pub fn joined<'b>(&self, profiles: impl Iterator<Item = &'b Self>) -> Self
    where
        'a: 'b,
    {
        Self { cells: profiles.flat_map(|profile| profile.cells.iter().copied()).collect(), ..self.clone() }
    }

    pub fn is_empty(&self) -> bool {
        self.values().next().is_none()
    }

    /// Whether the cells agree with a heading for `role`.
    pub fn fits(&self, role: Role) -> bool {
        let vocabulary = self.vocabulary;
        self.is_empty()
            || match role {
                Role::Name => self.half(cell::is_words),
                Role::Date => self.half(|cell| WrittenDate::in_cell(cell, vocabulary).is_readable()),
                Role::Score => self.are_scores(),
                Role::Running => self.mostly(|cell| cell::pins(cell).is_some()),
                Role::Total => self.half(|cell| !cell::is_words(cell)),
                Role::Marks => {
                    !self.could_be_scores() && self.half(|cell| cell::is_game(cell) || !cell::is_words(cell))
                }
                Role::Frame => self.mostly(cell::is_frame) || self.has_marks() && self.half(cell::is_frame),
                Role::Ball => self.mostly(cell::is_ball),
                Role::FrameNumber => self.mostly(|cell| cell::frame_number(cell).is_some()),
                Role::Handicap => self.mostly(|cell| cell::pins(cell).is_some()),
                Role::Absent => self.values().all(|cell| cell::is_yes(cell, vocabulary).is_some()),
                Role::Format => self.mostly(|cell| Kind::from_code(cell).is_some()),
                Role::Computer => self.mostly(|cell| cell::rival(cell).is_some()),
                Role::Team | Role::Match | Role::Skip => true,
            }
    }

    /// Whether some numbers are over 30, and hardly any over 300.
    pub fn could_be_scores(&self) -> bool {
        let numbers: Vec<_> = self.values().filter_map(whole_number).collect();
        let too_high = numbers.iter().filter(|&&number| number > PERFECT.into()).count();
        self.has_likely_score()
            && too_high * 5 <= numbers.len()
            && self.half(|cell| whole_number(cell).is_some() || cell::score(cell, self.vocabulary).is_some())
    }

    pub fn has_likely_score(&self) -> bool {
        self.values().any(|cell| cell::pins(cell) >= Some(LOWEST_LIKELY_SCORE))
    }

    /// Whether they are dates that could be nothing else, as `7/3` and `46095` could.
    pub fn are_plain_dates(&self) -> bool {
        let is_plain = |cell: &str| {
            whole_number(cell).is_none() && cell.len() > "14/03".len() - usize::from(cell::is_words(cell))
        };
        self.could_be_dates() && self.half(|cell| is_plain(cell) && dates::from_serial(cell).is_none())
    }

    pub fn could_be_dates(&self) -> bool {
        !self.is_empty() && self.mostly(|cell| WrittenDate::in_cell(cell, self.vocabulary).is_readable())
    }

    pub fn are_words(&self) -> bool {
        !self.is_empty() && self.half(cell::is_words)
    }

    pub fn are_all_frames(&self) -> bool {
        self.values().all(cell::is_frame)
    }

    pub fn are_games(&self) -> bool {
        !self.is_empty() && self.half(cell::is_game)
    }

    /// Whether a strike, a spare or a miss is among them. A column of nothing but `x` is only ticks.
    pub fn has_marks(&self) -> bool {
        let has_miss = |cell: &str| is_marks(cell) && cell.ends_with('-') && cell.len() > 1;
        self.values().any(|cell| cell::has_strike_or_spare(cell) || has_miss(cell))
            && self.values().any(|cell| cell.contains(char::is_numeric))
    }

    pub fn count(&self) -> usize {
        self.values().count()
    }

    /// The average of those that are scores.
    pub fn mean(&self) -> Option<usize> {
        let scores: Vec<_> = self.values().filter_map(cell::pins).map(usize::from).collect();
        scores.iter().sum::<usize>().checked_div(scores.len())
    }

    fn are_scores(&self) -> bool {
        let is_score = |cell: &str| cell::score(cell, self.vocabulary).is_some();
        let is_missed = |cell: &str| cell::score(cell, self.vocabulary).is_some_and(|play| play.is_absent());
        let is_too_high = |cell: &&str| whole_number(cell) > Some(PERFECT.into());
        self.values().all(is_missed)
            || self.has_likely_score()
                && self.half(is_score)
                && self.values().filter(is_too_high).count() * 5 <= self.count()
    }

    fn values(&self) -> impl Iterator<Item = &'a str> {
        self.cells.iter().copied().filter(|cell| !cell::is_blank(cell))
    }

    fn half(&self, test: impl Fn(&str) -> bool) -> bool {
        self.values().filter(|cell| test(cell)).count() * 2 >= self.count()
    }

    fn mostly(&self, test: impl Fn(&str) -> bool) -> bool {
        self.values().filter(|cell| test(cell)).count() * 5 >= self.count() * 4
    }
}
