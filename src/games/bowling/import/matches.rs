//! Which games of an import were bowled together.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::hash::Hash;

use recreo::bowling::{Card, NaiveDate, Series};
use recreo::lane::Rival;

use super::copies::{Decision, Original};
use super::{ListedGame, Listing};
use crate::games::bowling::card::{Kind, SeriesId};

/// The series that an import makes.
#[derive(Default)]
pub struct SeriesPlan<'a> {
    pub(super) series: Vec<PlannedSeries<'a>>,
    /// How many matches have more bowlers or games than a series holds. Each of their bowlers is added alone.
    pub too_large: usize,
}

pub(super) struct PlannedSeries<'a> {
    /// Each is a list of lines.
    pub cards: Vec<Vec<PlannedLine<'a>>>,
    /// The series of the history that has the match's earlier games, and how many those are.
    pub follows: Option<(SeriesId, usize)>,
}

#[derive(Clone, Copy)]
pub(super) struct PlannedLine<'a> {
    pub game: &'a ListedGame,
    /// If not, the history has this game of the match already, and it is only part of its team's total here.
    pub is_counted: bool,
}

/// A game, or an absence, which has no decision of its own.
type Decided<'a> = (&'a ListedGame, Option<Decision>);

impl<'a> SeriesPlan<'a> {
    /// Rows with one match value are a series, and so is a date with exactly two teams. Anyone else's games of one
    /// day are a series of their own, which has no winner.
    pub fn of(listing: &'a Listing, decisions: &[Decision]) -> Self {
        let games = listing.games.iter().zip(decisions.iter().copied().map(Some));
        let mut entries: Vec<Decided> =
            games.chain(listing.absences.iter().map(|game| (game, None))).collect();
        entries.sort_by_key(|(game, _)| (game.number, game.found.terms.round));

        let mut teams = HashMap::<_, HashSet<String>>::new();
        for (game, _) in entries.iter().filter(|(game, _)| is_in_team_only(game)) {
            teams.entry(day_of(game)).or_default().insert(game.found.terms.team.key());
        }
        let match_of = |game: &'a ListedGame| match (&game.found.terms.match_value, &game.found.terms.own) {
            // A series in the history's own file may have games of several days.
            (Some(series), Some(_)) => Some(((None, game.found.terms.kind), Some(series.to_lowercase()))),
            (Some(value), None) => Some((day_of(game), Some(value.to_lowercase()))),
            _ => (is_in_team_only(game) && teams[&day_of(game)].len() == 2).then(|| (day_of(game), None)),
        };
        let (together, mut alone): (Vec<_>, Vec<_>) =
            entries.into_iter().partition(|(game, _)| match_of(game).is_some());
        let mut plan = Self::default();
        for entries in groups(together, |(game, _)| match_of(game)) {
            alone.extend(plan.add_match(&entries));
        }
        plan.add_alone(alone);
        plan.series.sort_by_key(|series| series.cards[0][0].game.number);
        plan
    }

    /// How many of the series have several bowlers.
    pub fn matches(&self) -> usize {
        self.series.iter().filter(|series| series.cards.iter().any(|lines| lines.len() > 1)).count()
    }

    /// Returns the entries that can't be part of it.
    fn add_match(&mut self, entries: &[Decided<'a>]) -> Vec<Decided<'a>> {
        let mut cards = cards_of(entries);
        let follows = earlier_games(&cards);
        let is_own = entries[0].0.found.terms.own.is_some();
        let is_all_absent = |card: &[Decided]| card.iter().all(|(_, decision)| decision.is_none());
        let has_new_game = entries.iter().any(is_taken);
        cards.retain(|card| card.iter().any(is_taken) || is_own && has_new_game && is_all_absent(card));
        if cards.len() > Series::MAX_CARDS || cards.iter().any(|card| card.len() > Card::MAX_BOWLERS) {
            self.too_large += 1;
            return entries.into();
        }
        // The history has some of such a card with other bowlers, and a second copy would have a second winner.
        let (known, new): (Vec<_>, Vec<_>) = cards.into_iter().partition(|card| series_with(card).is_some());
        let line = |(game, decision): Decided<'a>| match decision {
            Some(Decision { is_taken: false, original }) => {
                original.map(|_| PlannedLine { game, is_counted: false })
            }
            _ => Some(PlannedLine { game, is_counted: true }),
        };
        if !new.is_empty() {
            let cards = new.into_iter().map(|card| card.into_iter().filter_map(line).collect()).collect();
            self.series.push(PlannedSeries { cards, follows });
        }
        known.concat()
    }

    fn add_alone(&mut self, mut entries: Vec<Decided<'a>>) {
        entries.retain(is_taken);
        entries.sort_by_key(|(game, _)| (game.number, game.found.terms.round));
        for entries in groups(entries, |(game, _)| (day_of(game), bowler_of(game), game.found.terms.handicap))
        {
            let card = |&(game, _): &Decided<'a>| vec![PlannedLine { game, is_counted: true }];
            let series =
                |games: &[_]| PlannedSeries { cards: games.iter().map(card).collect(), follows: None };
            self.series.extend(entries.chunks(Series::MAX_CARDS).map(series));
        }
    }
}

/// The series in which the history has some of `card` already, beside other bowlers.
fn series_with(card: &[Decided]) -> Option<SeriesId> {
    card.iter().find_map(|(_, decision)| match *decision {
        Some(Decision { is_taken: false, original: Some(Original::InGroup(series)) }) => Some(series),
        _ => None,
    })
}

/// The series that has the first of `cards`, and how many of them it has in a row.
fn earlier_games(cards: &[Vec<Decided>]) -> Option<(SeriesId, usize)> {
    let series = series_with(cards.first()?)?;
    Some((series, cards.iter().take_while(|card| series_with(card) == Some(series)).count()))
}

/// A bowler's first score is game 1, the next game 2, and so on. The history's own file names each card.
fn cards_of<'a>(entries: &[Decided<'a>]) -> Vec<Vec<Decided<'a>>> {
    if entries[0].0.found.terms.own.is_some() {
        return groups(entries.into(), |(game, _)| {
            (game.day, game.found.terms.own.as_ref().map(|own| own.card.clone()))
        });
    }
    let mut cards = BTreeMap::<usize, Vec<Decided>>::new();
    // For each bowler: their last row, the game at which that began, and their next game.
    let mut places = HashMap::<_, (usize, usize, usize)>::new();
    for &entry @ (game, _) in entries {
        let (row, first, next) = places.entry(bowler_of(game)).or_default();
        if *row != game.number {
            (*row, *first) = (game.number, *next);
        }
        let place = (*first + game.found.terms.round).max(*next);
        *next = place + 1;
        cards.entry(place).or_default().push(entry);
    }
    cards.into_values().collect()
}

/// `items` by their `key`, in the order in which each key first comes.
fn groups<T, Key: Eq + Hash>(items: Vec<T>, key: impl Fn(&T) -> Key) -> Vec<Vec<T>> {
    let (mut groups, mut places) = (Vec::<Vec<T>>::new(), HashMap::new());
    for item in items {
        let place = *places.entry(key(&item)).or_insert(groups.len());
        groups.resize_with(groups.len().max(place + 1), Vec::new);
        groups[place].push(item);
    }
    groups
}

fn is_taken((_, decision): &Decided) -> bool {
    decision.is_some_and(|decision| decision.is_taken)
}

fn is_in_team_only(game: &ListedGame) -> bool {
    game.found.terms.match_value.is_none() && !game.found.terms.team.is_empty()
}

fn day_of(game: &ListedGame) -> (Option<NaiveDate>, Kind) {
    (game.day, game.found.terms.kind)
}

/// What one bowler's rows have in common.
pub(super) fn bowler_of(game: &ListedGame) -> (String, String, Option<&'static str>) {
    let terms = &game.found.terms;
    (game.found.name.key(), terms.team.key(), terms.computer.map(Rival::code))
}
