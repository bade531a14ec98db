//! Which series count, and the teams' table that they make.

use std::cmp::Ordering;
use std::collections::{HashMap, HashSet};

use recreo::bowling::{Match, NaiveDate, NoMatch, TeamStanding, rank_teams};
use recreo::input::Name;

use super::people::rank_people;
use super::{LeagueTerms, PersonStanding};
use crate::games::bowling::card::{Kind, SeriesCard};
use crate::games::bowling::history::{Person, nights};
use crate::games::bowling::records::{History, near_copies};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Standings {
    /// In rank order. A team has no movement until there are two nights.
    pub teams: Vec<(TeamStanding, Option<Movement>)>,
    /// In rank order.
    pub people: Vec<PersonStanding>,
    /// The newest night first, and a night's matches in the order in which they came in.
    pub matches: Vec<PlayedMatch>,
    /// The series with a team that give no points, in the same order.
    pub left_out: Vec<LeftOut>,
    /// How many matches lie outside the dates.
    pub outside: usize,
    /// How many finished games have no name, and so are nobody's.
    pub nameless: usize,
}

/// A team's change of place with the last night.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Movement {
    Up(usize),
    Down(usize),
    Same,
    /// It had played no match before.
    New,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlayedMatch {
    pub date: NaiveDate,
    /// Its first card.
    pub card: SeriesCard,
    pub result: Match,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LeftOut {
    pub date: NaiveDate,
    /// The card to look at: the one that is not decided, or else the first.
    pub card: SeriesCard,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    NoMatch(NoMatch),
    NoTap,
    /// A restore brought it as another version of a game that was here, and the user has yet to choose.
    SecondVersion,
}

impl Standings {
    /// A series has the date of its first game. Those who are level in all else are put in order `by_name`.
    pub fn of(history: &History, terms: LeagueTerms, by_name: &dyn Fn(&str, &str) -> Ordering) -> Self {
        let copies: HashSet<_> = near_copies(history).map(|card| card.id).collect();
        let mut standings = Self::default();
        let mut with_teams = nights(history);
        with_teams.retain(|first| !first.series().teams.is_empty());
        for first in
            with_teams.chunk_by(|a, b| night_of(a) == night_of(b)).flat_map(|night| night.iter().rev())
        {
            let Some(date) = night_of(first) else { continue };
            let result = match Match::of(first.series(), terms.rule) {
                Err(NoMatch::Teams(0)) => continue,
                _ if first.record.kind() != Kind::Standard => Err(Reason::NoTap),
                _ if copies.contains(&first.id) => Err(Reason::SecondVersion),
                result => result.map_err(Reason::NoMatch),
            };
            match result {
                _ if !terms.includes(date) => standings.outside += usize::from(result.is_ok()),
                Ok(result) => standings.matches.push(PlayedMatch { date, card: first.clone(), result }),
                Err(reason) => standings.left_out.push(LeftOut::new(date, first, reason)),
            }
        }
        standings.teams = ranked_with_movement(&standings.matches, standings.last_night().len(), by_name);

        let mut cards = history.counted_cards();
        cards.retain(|card| {
            card.record.kind() == Kind::Standard && night_of(card).is_some_and(|date| terms.includes(date))
        });
        let (nameless, named): (Vec<_>, _) =
            Person::all_in(&cards, Kind::Standard).into_iter().partition(|person| person.name.is_empty());
        standings.nameless = nameless.iter().map(|person| person.games.len()).sum();
        standings.people = rank_people(named, &cards, by_name);
        standings
    }

    /// The matches of each night, the newest first.
    pub fn nights(&self) -> impl Iterator<Item = &[PlayedMatch]> {
        self.matches.chunk_by(|a, b| a.date == b.date)
    }

    pub fn last_night(&self) -> &[PlayedMatch] {
        self.nights().next().unwrap_or_default()
    }

    /// The team's place in [`Standings::teams`].
    pub fn place_of_team(&self, name: &Name) -> Option<usize> {
        self.teams.iter().position(|(team, _)| team.name.key() == name.key())
    }

    /// The person's place in [`Standings::people`].
    pub fn place_of_person(&self, name: &Name) -> Option<usize> {
        self.people.iter().position(|it| it.person.name.key() == name.key())
    }

    /// Every team's name, those of the series that are left out too, as a misspelling may be why they are.
    pub fn team_names(&self) -> Vec<Name> {
        let left_out = self.left_out.iter().flat_map(LeftOut::teams);
        let mut seen = HashSet::new();
        let all = self.teams.iter().map(|(team, _)| &team.name).chain(left_out);
        all.filter(|name| seen.insert(name.key())).cloned().collect()
    }
}

impl PlayedMatch {
    pub fn has_team(&self, name: &Name) -> bool {
        self.result.teams().iter().any(|(team, _)| team.name.key() == name.key())
    }
}

impl LeftOut {
    fn new(date: NaiveDate, first: &SeriesCard, reason: Reason) -> Self {
        let index = if let Reason::NoMatch(NoMatch::Undecided(game)) = reason { game } else { 0 };
        Self { date, card: SeriesCard { index, ..first.clone() }, reason }
    }

    pub fn has_team(&self, name: &Name) -> bool {
        self.teams().any(|team| team.key() == name.key())
    }

    /// Those that have someone in them.
    pub fn teams(&self) -> impl Iterator<Item = &Name> {
        let series = self.card.series();
        let has_bowler = |(place, _): &(usize, _)| series.bowlers.iter().any(|it| it.team == Some(*place));
        series.teams.iter().enumerate().filter(has_bowler).map(|(_, name)| name)
    }
}

fn night_of(card: &SeriesCard) -> Option<NaiveDate> {
    card.series().cards.iter().find_map(|card| card.date)
}

/// `matches` has the newest first, and so starts with the `last_night`'s.
fn ranked_with_movement(
    matches: &[PlayedMatch],
    last_night: usize,
    by_name: &dyn Fn(&str, &str) -> Ordering,
) -> Vec<(TeamStanding, Option<Movement>)> {
    let rank = |matches: &[PlayedMatch]| rank_teams(matches.iter().rev().map(|it| &it.result), by_name);
    let before: HashMap<_, _> =
        rank(&matches[last_night..]).iter().map(|it| it.name.key()).zip(0..).collect();
    let with_movement = |(place, team): (usize, TeamStanding)| {
        let movement = match before.get(&team.name.key()) {
            Some(&old) if old > place => Movement::Up(old - place),
            Some(&old) if old < place => Movement::Down(place - old),
            Some(_) => Movement::Same,
            None => Movement::New,
        };
        (team, (!before.is_empty()).then_some(movement))
    };
    rank(matches).into_iter().enumerate().map(with_movement).collect()
}
