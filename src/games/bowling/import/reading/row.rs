//! What a text is found to hold.

use std::rc::Rc;

use recreo::bowling::notation_parts::error_at;
use recreo::bowling::{Cause, Entry, Format, Game, LineError};
use recreo::input::Name;
use recreo::lane::Level;

use super::{TextLine, WrittenDate};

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
    /// The total that was written beside it.
    pub total: Option<String>,
    /// What a pin list would score if read two items to a frame, where that is a whole game too.
    pub other_score: Option<u16>,
    pub terms: Terms,
    /// Set if all that was written for its balls is this number.
    pub(super) lone_number: Option<u16>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Play {
    Balls(Game),
    Final(u16),
}

/// What a table may say of a game besides its score.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    /// What the rows of one card have in common.
    pub card: Option<String>,
    /// Its place among the final scores of its row, from 0.
    pub round: usize,
    pub format: Format,
    pub is_on_lane: bool,
    pub team: Name,
    pub handicap: Option<u16>,
    pub computer: Option<Level>,
}

/// Why a line is no game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// Its place is in the row's text.
    Slip(LineError),
    Date,
    Dashes,
    LoneNumber(u16),
    /// Under a heading for scores.
    NotAScore(Rc<str>),
    /// A total or an average of other rows.
    Summary,
    NoBalls,
    /// On the import page, which needs the date.
    BadDate(Rc<str>),
}

impl Default for Play {
    fn default() -> Self {
        Self::Balls(Game::default())
    }
}

impl Play {
    pub fn score(&self) -> u16 {
        match self {
            Self::Balls(game) => game.total(),
            Self::Final(score) => *score,
        }
    }

    pub fn game(&self) -> Option<&Game> {
        match self {
            Self::Balls(game) => Some(game),
            Self::Final(_) => None,
        }
    }

    pub fn entry(&self) -> Entry {
        self.game().cloned().map_or_else(|| Entry::Total(self.score()), Entry::Balls)
    }

    pub fn is_finished(&self) -> bool {
        self.game().is_none_or(Game::is_finished)
    }

    pub fn is_blank(&self) -> bool {
        self.game().is_some_and(|game| game.throws().is_empty())
    }
}

impl Found {
    pub(super) fn of(play: Play) -> Self {
        Self { play, ..Self::default() }
    }

    /// The total that was written, if it is not the score.
    pub fn wrong_total(&self) -> Option<&str> {
        self.total.as_deref().filter(|total| total.parse() != Ok(self.play.score()))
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

    /// What it puts on a card, which takes no wrong total.
    pub fn entry(&self) -> Result<(Name, Entry), Fault> {
        let found = self.content.as_ref().map_err(Fault::clone)?;
        let Some((game, total)) = found.play.game().zip(found.wrong_total()) else {
            return Ok((found.name.clone(), found.play.entry()));
        };
        let start = self.text.rfind(total).unwrap_or(0);
        let cause = Cause::WrongTotal { score: game.total() };
        Err(Fault::Slip(error_at(game, start..start + total.len(), cause)))
    }
}
