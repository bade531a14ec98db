//! Which games of a text were bowled together.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::hash::Hash;

use recreo::bowling::{NaiveDate, Series};
use recreo::lane::Rival;

use super::{ListedGame, Listing};
use crate::games::bowling::card::Kind;

/// The lines of each card of a series, as places among the [entries](Listing::entries).
pub(super) type Cards = Vec<Vec<usize>>;

/// The matches, and the entries that are in none. Rows with one match value are a match, and so is a date with
/// exactly two teams.
pub(super) fn find_matches(listing: &Listing) -> (Vec<Cards>, Vec<usize>) {
    let mut teams = HashMap::<_, HashSet<String>>::new();
    for game in listing.entries().filter(|game| is_in_team_only(game)) {
        teams.entry(day_of(game)).or_default().insert(game.found.terms.team.key());
    }
    let match_of = |&entry: &usize| {
        let game = listing.entry(entry);
        match (&game.found.terms.match_value, &game.found.terms.own) {
            // A series in the history's own file may have games of several days.
            (Some(series), Some(_)) => Some(((None, game.found.terms.kind), Some(series.to_lowercase()))),
            (Some(value), None) => Some((day_of(game), Some(value.to_lowercase()))),
            _ => (is_in_team_only(game) && teams[&day_of(game)].len() == 2).then(|| (day_of(game), None)),
        }
    };
    let entries = in_text_order(listing, (0..listing.entries().count()).collect());
    let (together, alone) = entries.into_iter().partition(|entry| match_of(entry).is_some());
    (groups(together, match_of).into_iter().map(|entries| cards_of(listing, entries)).collect(), alone)
}

/// Outside a match, someone's games of one day are a series of their own, which has no winner.
pub(super) fn lone_series(listing: &Listing, games: Vec<usize>) -> Vec<Cards> {
    let night_of = |&entry: &usize| {
        let game = listing.entry(entry);
        (day_of(game), bowler_of(game), game.found.terms.handicap)
    };
    let nights = groups(in_text_order(listing, games), night_of);
    let series = nights.iter().flat_map(|games| games.chunks(Series::MAX_CARDS));
    series.map(|games| games.iter().map(|&game| vec![game]).collect()).collect()
}

/// What one bowler's rows have in common: the name, the team and the computer.
pub(super) type BowlerKey = (String, String, Option<&'static str>);

pub(super) fn bowler_of(game: &ListedGame) -> BowlerKey {
    let terms = &game.found.terms;
    (game.found.name.key(), terms.team.key(), terms.computer.map(Rival::code))
}

fn in_text_order(listing: &Listing, mut entries: Vec<usize>) -> Vec<usize> {
    entries.sort_by_key(|&entry| (listing.entry(entry).number, listing.entry(entry).found.terms.round));
    entries
}

/// A bowler's first score is game 1, the next game 2, and so on. The history's own file names each card.
fn cards_of(listing: &Listing, entries: Vec<usize>) -> Cards {
    if listing.entry(entries[0]).found.terms.own.is_some() {
        return groups(entries, |&entry| {
            let game = listing.entry(entry);
            (game.day, game.found.terms.own.as_ref().map(|own| &own.card))
        });
    }
    let mut cards = BTreeMap::<usize, Vec<usize>>::new();
    // For each bowler: their last row, the game at which that began, and their next game.
    let mut places = HashMap::<_, (usize, usize, usize)>::new();
    for entry in entries {
        let game = listing.entry(entry);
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

fn is_in_team_only(game: &ListedGame) -> bool {
    game.found.terms.match_value.is_none() && !game.found.terms.team.is_empty()
}

fn day_of(game: &ListedGame) -> (Option<NaiveDate>, Kind) {
    (game.day, game.found.terms.kind)
}
