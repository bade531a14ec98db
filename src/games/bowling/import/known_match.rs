//! The matches of a text that the history has already, whole or in part, and where the two differ.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use recreo::bowling::{Bowler, Card, CardLine, Entry, Series};

use super::Listing;
use super::matches::Cards;
use crate::games::bowling::card::{SeriesCard, SeriesId};
use crate::games::bowling::reader::{Found, Play};

/// A score that one name has more often on one day points to no match, and following each up would be slow.
const MOST_ALIKE: usize = 12;

/// For a card of a match and a card of a series, by their places: how many names have one score on both.
type Likeness = HashMap<(usize, usize), usize>;

/// A match of the text, laid beside a series of the history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct KnownMatch {
    pub series: SeriesId,
    /// For each card of the match.
    pub slots: Vec<Slot>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Slot {
    /// The series has this card.
    Known(Vec<Counterpart>),
    /// The series lacks it, and would have it in this place.
    New(usize),
}

/// An entry of the text, and what the same card of the history has for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counterpart {
    /// Its place among the [entries](Listing::entries).
    pub entry: usize,
    pub card: SeriesCard,
    /// The place of the line on `card`, if it has one.
    pub place: Option<usize>,
    pub has_same_name: bool,
    pub has_same_play: bool,
}

impl Counterpart {
    pub fn line(&self) -> Option<(&Bowler, &CardLine)> {
        self.card.lines().nth(self.place?)
    }

    pub fn differs(&self) -> bool {
        !(self.has_same_name && self.has_same_play)
    }
}

impl KnownMatch {
    /// For each of `matches`, the series that has the most of its games, by name, day and score. A series stands for
    /// one match only. `cards` are the history's, in their order.
    pub fn find_all(listing: &Listing, matches: &[Cards], cards: &[SeriesCard]) -> Vec<Option<Self>> {
        let all_series: Vec<_> = cards.chunk_by(|a, b| a.id == b.id).collect();
        // Of two series that are as alike, the later may be this very match, added as another.
        let mut pairs = Vec::from_iter(likenesses(listing, matches, &all_series).into_iter().rev());
        pairs.sort_by_cached_key(|(_, likeness)| Reverse(likeness.values().sum::<usize>()));
        let (mut known, mut taken) = (vec![None; matches.len()], HashSet::new());
        for ((index, series), likeness) in pairs {
            if known[index].is_none() && taken.insert(series) {
                known[index] = Self::of(listing, &matches[index], all_series[series], &likeness);
            }
        }
        known
    }

    pub fn counterparts(&self) -> impl Iterator<Item = &Counterpart> {
        self.slots.iter().flat_map(|slot| match slot {
            Slot::Known(counterparts) => &counterparts[..],
            Slot::New(_) => &[],
        })
    }

    pub fn differences(&self) -> impl Iterator<Item = &Counterpart> {
        self.counterparts().filter(|counterpart| counterpart.differs())
    }

    /// `None` if the two together are more than a series holds.
    fn of(listing: &Listing, cards: &Cards, own: &[SeriesCard], likeness: &Likeness) -> Option<Self> {
        let places = align(cards, own.len(), likeness);
        let new_cards = places.iter().filter(|place| place.is_none()).count();
        let slot = |(index, entries): (usize, &Vec<usize>)| {
            let Some(place) = places[index] else {
                // A blank card that the scorekeeper has open stays the last.
                let end = own.last()?.index + 1;
                let place = places[index..].iter().flatten().next().map_or(end, |&next| own[next].index);
                return (entries.len() <= Card::MAX_BOWLERS).then_some(Slot::New(place));
            };
            let counterparts = pair_lines(listing, entries, &own[place]);
            let lines =
                own[place].lines().count() + counterparts.iter().filter(|it| it.place.is_none()).count();
            (lines <= Card::MAX_BOWLERS).then_some(Slot::Known(counterparts))
        };
        let series = own[0].id.filter(|_| own[0].series().cards.len() + new_cards <= Series::MAX_CARDS)?;
        Some(Self { series, slots: cards.iter().enumerate().map(slot).collect::<Option<_>>()? })
    }
}

/// For each match and series, by their places, that have a game in common on cards of several bowlers.
fn likenesses(
    listing: &Listing,
    matches: &[Cards],
    all_series: &[&[SeriesCard]],
) -> BTreeMap<(usize, usize), Likeness> {
    let is_counted_group = |card: &Card| card.is_group() && card.lines.iter().any(|line| line.is_counted);
    let mut places = HashMap::<_, Vec<_>>::new();
    for (series, cards) in all_series.iter().enumerate().filter(|(_, it)| it[0].record.lane.is_none()) {
        for (place, card) in cards.iter().enumerate().filter(|(_, card)| is_counted_group(card.card())) {
            for (bowler, line) in card.lines() {
                let score = line.entry.total().filter(|_| !line.is_absent());
                let key = (bowler.name.key(), card.record.kind(), card.card().date, score);
                places.entry(key).or_default().push((series, place));
            }
        }
    }
    places.retain(|_, alike| alike.len() <= MOST_ALIKE);
    let mut likenesses = BTreeMap::<_, Likeness>::new();
    for (index, cards) in matches.iter().enumerate() {
        for (card, entries) in cards.iter().enumerate().filter(|(_, entries)| entries.len() > 1) {
            for game in entries.iter().map(|&entry| listing.entry(entry)) {
                let key =
                    (game.found.name.key(), game.found.terms.kind, game.day, game.found.play.entry().total());
                for &(series, place) in places.get(&key).into_iter().flatten() {
                    *likenesses.entry((index, series)).or_default().entry((card, place)).or_default() += 1;
                }
            }
        }
    }
    likenesses
}

/// How well cards are paired. The first field counts most, so that a few scores in the wrong column can't make a
/// game of their own.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    equal_cards: usize,
    cards: usize,
    equal_scores: usize,
}

/// For each of a match's `cards`, which of the series' `own` it is, if any. Both keep their order.
fn align(cards: &Cards, own: usize, likeness: &Likeness) -> Vec<Option<usize>> {
    // The best fit of the cards from each pair of places on.
    let mut best = vec![vec![Fit::default(); own + 1]; cards.len() + 1];
    let if_paired = |best: &[Vec<Fit>], card: usize, place: usize| {
        let (rest, scores) = (best[card + 1][place + 1], likeness.get(&(card, place)).copied().unwrap_or(0));
        Fit {
            equal_cards: rest.equal_cards + usize::from(scores >= cards[card].len()),
            cards: rest.cards + 1,
            equal_scores: rest.equal_scores + scores,
        }
    };
    for card in (0..cards.len()).rev() {
        for place in (0..own).rev() {
            best[card][place] =
                if_paired(&best, card, place).max(best[card + 1][place]).max(best[card][place + 1]);
        }
    }
    let mut next = 0;
    let place_of = |card: usize| {
        let place = (next..own).find(|&place| if_paired(&best, card, place) == best[card][next])?;
        next = place + 1;
        Some(place)
    };
    (0..cards.len()).map(place_of).collect()
}

/// Gives each entry the line that has its name and its play. Failing that the name will do, and then the play, as
/// where a name was misspelled.
fn pair_lines(listing: &Listing, entries: &[usize], card: &SeriesCard) -> Vec<Counterpart> {
    let unpaired = |&entry| Counterpart {
        entry,
        card: card.clone(),
        place: None,
        has_same_name: false,
        has_same_play: false,
    };
    let mut counterparts: Vec<_> = entries.iter().map(unpaired).collect();
    let mut free: Vec<_> =
        card.lines().enumerate().map(|(place, (bowler, line))| (place, bowler.name.key(), line)).collect();
    for (needs_name, needs_play) in [(true, true), (true, false), (false, true)] {
        for counterpart in counterparts.iter_mut().filter(|it| it.place.is_none()) {
            let Found { name, play, .. } = &listing.entry(counterpart.entry).found;
            let name = name.key();
            let fits = |(_, own, line): &(usize, String, &CardLine)| {
                (!needs_name || *own == name) && (!needs_play || has_play(line, play))
            };
            if let Some(index) = free.iter().position(fits) {
                counterpart.place = Some(free.remove(index).0);
                (counterpart.has_same_name, counterpart.has_same_play) = (needs_name, needs_play);
            }
        }
    }
    counterparts
}

/// Whether `line` says all that `play` does. A file may have been saved before the game's last balls.
fn has_play(line: &CardLine, play: &Play) -> bool {
    match (play.entry(), &line.entry) {
        (Entry::Absent, _) => line.is_absent(),
        (entry @ Entry::Balls(_), Entry::Balls(_)) => entry.leads_to(&line.entry),
        (entry, own) => !entry.is_open() && entry.final_score() == own.final_score(),
    }
}
