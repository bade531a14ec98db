//! A text's games with their days, and its lines that are none.

use std::collections::HashMap;
use std::rc::Rc;

use chrono::NaiveDate;
use recreo::input::Name;

use crate::games::bowling::reader::{Calendar, Fault, Found, Row, UnreadLine, WrittenDate};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Listing {
    pub games: Vec<ListedGame>,
    /// The games that someone missed. In a match, they are absent from them.
    pub absences: Vec<ListedGame>,
    pub unread: Vec<UnreadLine>,
    pub passed_over: Vec<UnreadLine>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedGame {
    pub key: GameKey,
    /// Its line in the text, from 1.
    pub number: usize,
    pub found: Found,
    pub date: Option<WrittenDate>,
    /// `None` while it depends on an open question.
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

/// What games take that the text gives no name or no date.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Defaults {
    pub bowler: Name,
    pub day: Option<NaiveDate>,
}

impl Listing {
    pub fn of(rows: &[Row], calendar: &Calendar, defaults: &Defaults) -> Self {
        let (mut listing, mut twins) = (Self::default(), HashMap::new());
        let mut listed = |row: &Row, found: &Found| {
            let date = row.date.as_ref().map(|date| date.text.clone());
            let mut key = GameKey { name: found.name.key(), date, score: found.play.score(), twins_above: 0 };
            key.twins_above = *twins.entry(key.clone()).and_modify(|count| *count += 1).or_default();
            let mut found = found.clone();
            if found.lacks_name() {
                found.name = defaults.bowler.clone();
            }
            let day = row.date.as_ref().map_or(Ok(defaults.day), |date| calendar.day(date))?;
            Ok(ListedGame { key, number: row.number, found, date: row.date.clone(), day })
        };
        for row in rows {
            if let Some(found) = row.content.as_ref().ok().filter(|found| found.play.is_absent()) {
                listing.absences.extend(listed(row, found));
                if found.terms.own.is_some() {
                    continue;
                }
            }
            match row.game().and_then(|found| listed(row, found)) {
                Ok(game) => listing.games.push(game),
                Err(fault) => listing.list_fault(row, fault),
            }
        }
        listing
    }

    /// Its games, and then its absences.
    pub fn entries(&self) -> impl Iterator<Item = &ListedGame> {
        self.games.iter().chain(&self.absences)
    }

    /// The one in this place among the [entries](Self::entries).
    pub fn entry(&self, index: usize) -> &ListedGame {
        self.games.get(index).unwrap_or_else(|| &self.absences[index - self.games.len()])
    }

    pub fn pins(&self) -> u32 {
        self.games.iter().map(|game| u32::from(game.found.play.score())).sum()
    }

    pub fn mismatched(&self) -> impl Iterator<Item = &ListedGame> {
        self.games.iter().filter(|game| game.found.wrong_total().is_some())
    }

    /// Whether it was read from the history's own CSV.
    pub fn is_own_file(&self) -> bool {
        self.games.iter().all(|game| game.found.terms.own.is_some())
    }

    pub fn has_teams(&self) -> bool {
        self.games.iter().any(|game| !game.found.terms.team.is_empty())
    }

    pub fn has_undated_games(&self) -> bool {
        self.games.iter().any(|game| game.date.is_none())
    }

    /// A fault that several games of one line share is listed once.
    fn list_fault(&mut self, row: &Row, fault: Fault) {
        let line = UnreadLine::new(row, fault);
        let (lines, is_same): (_, fn(&UnreadLine, &UnreadLine) -> bool) = match line.fault {
            Fault::PassedOver(_) => (&mut self.passed_over, UnreadLine::eq),
            _ => (&mut self.unread, |a, b| (a.number, &a.fault) == (b.number, &b.fault)),
        };
        if !lines.last().is_some_and(|last| is_same(last, &line)) {
            lines.push(line);
        }
    }
}
