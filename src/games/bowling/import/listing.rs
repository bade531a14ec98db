//! A text's games, and its lines that are none.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use chrono::{Datelike, NaiveDate};
use recreo::input::Name;

use super::UnreadLine;
use super::reading::{self, DateOrder, Fault, Found, Row, WrittenDate};
use crate::games::bowling::card::{Kind, Refusal};
use crate::games::bowling::records::{MAX_GAMES, MAX_GAMES_REACHED};

/// The most characters on the import page.
pub const MAX_IMPORT_TEXT: usize = 1_000_000;
/// An earlier date is taken for a slip.
const FIRST_YEAR: i32 = 1970;

/// A text, read once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ImportText {
    rows: Vec<Row>,
}

/// A text's games and unread lines, after what the user has chosen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Listing {
    pub games: Rc<[ListedGame]>,
    pub unread: Vec<UnreadLine>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedGame {
    pub key: GameKey,
    /// Its line in the text, from 1.
    pub number: usize,
    pub found: Found,
    pub date: Option<WrittenDate>,
    /// `None` with no date, and while the order of day and month is in doubt.
    pub day: Option<NaiveDate>,
}

/// Tells a game from the others, even after other lines have been mended, added or deleted.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct GameKey {
    name: String,
    date: Option<Rc<str>>,
    score: u16,
    /// How many games above it have those three too.
    twins_above: usize,
}

/// The games that the user doesn't want added.
pub type LeftOut = Rc<HashSet<GameKey>>;

pub fn check_import_length(text: &str) -> Result<(), Refusal> {
    if text.chars().nth(MAX_IMPORT_TEXT).is_some() { Err(Refusal::ImportTooLong) } else { Ok(()) }
}

/// Those of `games` that an import adds. `copies` says of each whether it is in the history.
pub fn new_games<'a>(
    games: &'a [ListedGame],
    copies: &[bool],
    left_out: &LeftOut,
) -> impl Iterator<Item = &'a ListedGame> {
    let is_new = |(game, is_copy): &(&ListedGame, &bool)| !**is_copy && !left_out.contains(&game.key);
    games.iter().zip(copies).filter(is_new).map(|(game, _)| game)
}

/// How many games the history may have once `games` are added. Its own file may hold its open cards too.
pub(super) fn limit_for(games: &[ListedGame]) -> usize {
    let is_own_file = games.iter().all(|game| game.found.terms.card.is_some());
    if is_own_file { games.len().clamp(MAX_GAMES, MAX_GAMES_REACHED) } else { MAX_GAMES }
}

/// Refuses more new games than even an empty history could take.
pub fn check_new_games(games: &[ListedGame], new: usize) -> Result<(), Refusal> {
    if new > limit_for(games) { Err(Refusal::TooManyGames) } else { Ok(()) }
}

/// The order of day and month that all `dates` allow, or else one that the user has to say it of.
pub fn date_order<'a>(
    dates: impl IntoIterator<Item = &'a WrittenDate>,
) -> Result<DateOrder, &'a WrittenDate> {
    let days = |date: &WrittenDate| DateOrder::ALL.map(|order| date.day(order));
    let in_doubt: Vec<_> =
        dates.into_iter().filter(|date| matches!(days(date), [first, second] if first != second)).collect();
    let fits_all = |order: &&DateOrder| in_doubt.iter().all(|date| date.day(**order).is_some());
    let example = in_doubt.iter().min_by_key(|date| days(date).contains(&None));
    match (DateOrder::ALL.iter().filter(fits_all).collect::<Vec<_>>().as_slice(), example) {
        ([order], _) => Ok(**order),
        (_, Some(date)) => Err(date),
        (_, None) => Ok(DateOrder::DayFirst),
    }
}

impl ImportText {
    pub fn read(text: &str) -> Result<Self, Refusal> {
        check_import_length(text)?;
        let rows = reading::read(text, None);
        let games = rows.iter().filter(|row| game_in(row).is_ok()).count();
        if games > MAX_GAMES_REACHED {
            return Err(Refusal::TooManyGames);
        }
        if rows.len() - games > MAX_GAMES { Err(Refusal::TooManyUnread) } else { Ok(Self { rows }) }
    }

    /// The order of day and month, or else a date that the user has to say it of.
    pub fn date_order(&self) -> Result<DateOrder, &WrittenDate> {
        date_order(self.rows.iter().filter(|row| game_in(row).is_ok()).flat_map(|row| &row.date))
    }

    pub fn has_nameless_games(&self) -> bool {
        self.rows.iter().flat_map(game_in).any(|found| found.name.as_str().is_empty())
    }

    /// `bowler` is the name for games that have none.
    pub fn listing(&self, order: Option<DateOrder>, bowler: &Name) -> Listing {
        let mut twins = HashMap::new();
        let mut list = |row: &Row| {
            let mut found = game_in(row)?.clone();
            let date = row.date.as_ref().map(|date| date.text.clone());
            let mut key = GameKey { name: found.name.key(), date, score: found.play.score(), twins_above: 0 };
            key.twins_above = *twins.entry(key.clone()).and_modify(|count| *count += 1).or_default();
            if found.name.as_str().is_empty() && found.terms.computer.is_none() {
                found.name = bowler.clone();
            }
            let day = row.date.as_ref().map(|date| day_of(date, order)).transpose()?.flatten();
            Ok(ListedGame { key, number: row.number, found, date: row.date.clone(), day })
        };
        let (mut games, mut unread) = (Vec::new(), Vec::<UnreadLine>::new());
        for row in &self.rows {
            match list(row) {
                Ok(game) => games.push(game),
                Err(fault)
                    if unread.last().is_some_and(|it| (it.number, &it.fault) == (row.number, &fault)) => {}
                Err(fault) => unread.push(UnreadLine::new(row, fault)),
            }
        }
        Listing { games: games.into(), unread }
    }
}

impl Listing {
    pub fn pins(&self) -> u32 {
        self.games.iter().map(|game| u32::from(game.found.play.score())).sum()
    }

    pub fn mismatched(&self) -> impl Iterator<Item = &ListedGame> {
        self.games.iter().filter(|game| game.found.wrong_total().is_some())
    }
}

impl ListedGame {
    pub fn kind(&self) -> Kind {
        Kind::of(self.found.terms.format, self.found.terms.is_on_lane)
    }
}

fn game_in(row: &Row) -> Result<&Found, Fault> {
    let found = row.content.as_ref().map_err(Fault::clone)?;
    if found.play.is_blank() { Err(Fault::NoBalls) } else { Ok(found) }
}

/// `None` if it depends on an `order` that is not known yet.
fn day_of(date: &WrittenDate, order: Option<DateOrder>) -> Result<Option<NaiveDate>, Fault> {
    let day = |order| date.day(order).filter(|day| day.year() >= FIRST_YEAR);
    match order.map_or(DateOrder::ALL, |order| [order; 2]).map(day) {
        [None, None] => Err(Fault::BadDate(date.text.clone())),
        [first, second] => Ok(first.filter(|_| first == second)),
    }
}
