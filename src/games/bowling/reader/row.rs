//! What a text is found to hold.

use std::rc::Rc;

use recreo::bowling::{Cause, Entry, Game, LineError, PERFECT};
use recreo::input::{Name, read_amount};
use recreo::lane::Rival;

use super::dates::WrittenDate;
use super::words::whole_number;
use crate::games::bowling::card::Kind;
use crate::games::bowling::records::MAX_GAMES_REACHED;

/// The most rows that are no game. A season's sheet may have several missed games for each that was bowled.
pub(super) const MAX_OTHER_ROWS: usize = 4 * MAX_GAMES_REACHED;

/// A line that is not blank, and its place in the text, from 1.
pub type TextLine<'a> = (&'a str, usize);

/// A game, or a line that is none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// The line of the text on which it starts, from 1.
    pub number: usize,
    /// That line. For a game that is spread over cells or lines, it is the same game written as one line.
    pub text: String,
    pub date: Option<WrittenDate>,
    pub content: Result<Found, Fault>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Found {
    pub name: Name,
    pub play: Play,
    pub total: Option<WrittenTotal>,
    /// What a pin list would score if read two items to a frame, where that is a whole game too.
    pub other_score: Option<u16>,
    pub terms: Terms,
    /// What was written for its balls, if that was nothing but numbers.
    pub(super) numbers: Vec<u16>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Play {
    Balls(Game),
    Final(u16),
    Absent(Absence),
}

/// How a text shows that someone missed a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Absence {
    Zero,
    /// As in `a140`.
    Letter,
    Marked,
}

/// A total that was written beside a game, or beside the last of several.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrittenTotal {
    pub text: String,
    /// The true score of the game, or the true sum of them all.
    pub pins: u32,
    pub is_sum: bool,
    pub is_right: bool,
}

/// What a table may say of a game besides its score.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    /// What the rows of one match have in common.
    pub match_value: Option<String>,
    /// Its place among the games of its row and date, from 0. An empty cell has a place too.
    pub round: usize,
    pub kind: Kind,
    pub team: Name,
    pub handicap: Option<u16>,
    pub computer: Option<Rival>,
    pub own: Option<OwnTerms>,
}

/// What only the history's own CSV says.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OwnTerms {
    /// What the rows of one card have in common.
    pub card: String,
    pub average: Option<u16>,
    /// What someone scores whom the result didn't wait for.
    pub counts_as: Option<u16>,
}

/// Why a line, or one of its cells, is no game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// Its place is in the row's text.
    Slip(LineError),
    Date,
    Dashes,
    LoneNumber(u16),
    /// A line with a total or an average of other lines.
    Summary,
    NoBalls,
    NotAScore(Rc<str>),
    /// On the import page, which needs the date.
    BadDate(Rc<str>),
    /// It is under a second row of headings, which give the columns other roles.
    OtherTable,
    PassedOver(PassedOver),
}

/// What is understood, and left out on purpose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PassedOver {
    Title,
    /// A row named for a total, an average, a handicap or a vacant place.
    NoBowler,
    NoScore,
    Absent(Absence),
}

impl Default for Play {
    fn default() -> Self {
        Self::Balls(Game::default())
    }
}

impl Play {
    /// A final score of 0 stands for a game that was missed.
    pub(super) fn of_score(score: u16) -> Self {
        if score == 0 { Self::Absent(Absence::Zero) } else { Self::Final(score) }
    }

    pub fn score(&self) -> u16 {
        match self {
            Self::Balls(game) => game.total(),
            Self::Final(score) => *score,
            Self::Absent(_) => 0,
        }
    }

    pub fn game(&self) -> Option<&Game> {
        match self {
            Self::Balls(game) => Some(game),
            Self::Final(_) | Self::Absent(_) => None,
        }
    }

    pub fn entry(&self) -> Entry {
        match self {
            Self::Balls(game) => Entry::Balls(game.clone()),
            Self::Final(score) => Entry::Total(*score),
            Self::Absent(_) => Entry::Absent,
        }
    }

    pub fn is_finished(&self) -> bool {
        self.game().is_none_or(Game::is_finished)
    }

    pub fn is_blank(&self) -> bool {
        self.game().is_some_and(|game| game.throws().is_empty())
    }

    pub fn is_absent(&self) -> bool {
        matches!(self, Self::Absent(_))
    }
}

impl Found {
    pub(super) fn of(play: Play) -> Self {
        Self { play, ..Self::default() }
    }

    pub(super) fn with_total(mut self, text: &str) -> Self {
        Self::check_total([&mut self], text);
        self
    }

    /// Gives the last of `games` a total that was written for them all. It may include their handicaps.
    pub(super) fn check_total<'a>(games: impl IntoIterator<Item = &'a mut Self>, text: &str) {
        let mut games: Vec<_> = games.into_iter().collect();
        let pins: u32 = games.iter().map(|found| u32::from(found.play.score())).sum();
        let handicaps: u32 = games.iter().flat_map(|found| found.terms.handicap).map(u32::from).sum();
        let written = [whole_number(text).map(u64::from), read_amount(text).ok()];
        // A league counts some score of its own for a missed game.
        let is_unknown = games.iter().any(|found| found.play.is_absent() && found.play != Play::of_score(0));
        let is_right =
            is_unknown || [pins, pins + handicaps].iter().any(|&sum| written.contains(&Some(sum.into())));
        let is_sum = games.len() > 1;
        if let Some(last) = games.iter_mut().rfind(|found| !found.play.is_absent()) {
            // Of two totals, a wrong one is the one to show.
            if last.wrong_total().is_none() {
                last.total = Some(WrittenTotal { text: text.into(), pins, is_sum, is_right });
            }
        }
    }

    /// The computer needs none.
    pub fn lacks_name(&self) -> bool {
        self.name.is_empty() && self.terms.computer.is_none()
    }

    pub fn wrong_total(&self) -> Option<&WrittenTotal> {
        self.total.as_ref().filter(|total| !total.is_right)
    }

    /// Its total, if that is all that was written. A blank game's total of 0 is none.
    pub(super) fn total_alone(&self) -> Option<u16> {
        let total = self.total.as_ref().filter(|_| self.play.is_blank())?;
        total.text.parse().ok().filter(|score| (1..=PERFECT).contains(score))
    }

    pub(super) fn lone_number(&self) -> Option<u16> {
        if let [number] = self.numbers[..] { Some(number) } else { None }
    }
}

impl Fault {
    /// An error in the part of a line that begins at byte `start`.
    pub(super) fn slip_after(start: usize, error: LineError) -> Self {
        Self::Slip(LineError { place: error.place.start + start..error.place.end + start, ..error })
    }
}

impl Row {
    pub(super) fn new((text, number): TextLine, content: Result<Found, Fault>) -> Self {
        Self { number, text: text.into(), date: None, content }
    }

    /// A row for each game that `line` has, or one for its fault.
    pub(super) fn for_each_game(line: TextLine, games: Result<Vec<Found>, Fault>) -> Vec<Self> {
        let one_of_several = |found: Found| {
            let text = format!("{}: {}", found.name.as_str(), found.play.score());
            Self::new((&text, line.1), Ok(found))
        };
        match games {
            Ok(games) if games.len() > 1 => games.into_iter().map(one_of_several).collect(),
            Ok(games) => games.into_iter().map(|found| Self::new(line, Ok(found))).collect(),
            Err(fault) => vec![Self::new(line, Err(fault))],
        }
    }

    /// Its game, if one was bowled.
    pub fn game(&self) -> Result<&Found, Fault> {
        let found = self.content.as_ref().map_err(Fault::clone)?;
        match found.play {
            Play::Absent(absence) => Err(Fault::PassedOver(PassedOver::Absent(absence))),
            _ if found.play.is_blank() => Err(Fault::NoBalls),
            _ => Ok(found),
        }
    }

    /// What it puts on a card, which takes a bowler with no balls yet, but no wrong total for balls.
    pub fn entry(&self) -> Result<(Name, Entry), Fault> {
        let found = self.content.as_ref().map_err(Fault::clone)?;
        match (&found.play, found.wrong_total().filter(|total| !total.is_sum)) {
            (&Play::Absent(absence), _) if found.terms.own.is_none() => {
                Err(Fault::PassedOver(PassedOver::Absent(absence)))
            }
            (Play::Balls(game), Some(WrittenTotal { text, .. })) => {
                let start = self.text.rfind(text).unwrap_or(0);
                let cause = Cause::WrongTotal { score: game.total() };
                Err(Fault::Slip(LineError::at(game, start..start + text.len(), cause)))
            }
            (play, _) => Ok((found.name.clone(), play.entry())),
        }
    }
}

/// It stops once there are too many games, or too many rows that are none.
pub(super) fn take_limited(rows: impl Iterator<Item = Row>) -> Vec<Row> {
    let (mut games, mut others) = (0, 0);
    let has_room = |row: &Row| {
        let has_room = games <= MAX_GAMES_REACHED && others <= MAX_OTHER_ROWS;
        *(if row.game().is_ok() { &mut games } else { &mut others }) += 1;
        has_room
    };
    rows.take_while(has_room).collect()
}
