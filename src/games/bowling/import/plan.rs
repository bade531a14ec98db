//! What an import would do to the history.

use std::collections::HashSet;

use recreo::bowling::{Card, Series};

use super::Listing;
use super::copies::{Choices, Decision, OnDifference, Original, decide};
use super::known_match::{Counterpart, KnownMatch, Slot};
use super::matches::{Cards, find_matches, lone_series};
use crate::games::bowling::card::Refusal;
use crate::games::bowling::records::{History, MAX_GAMES, MAX_GAMES_REACHED};

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Plan {
    /// For each of the [entries](Listing::entries).
    pub decisions: Vec<Decision>,
    /// Where the text and the history differ about a match.
    pub differences: Vec<Counterpart>,
    /// Whether the user has yet to say what to do about them.
    pub has_open_question: bool,
    /// How many matches have more bowlers or games than a series holds. Each of their bowlers is added alone.
    pub too_large: usize,
    /// The series to add, each as its cards.
    pub(super) series: Vec<Vec<PlannedCard>>,
    pub(super) revisions: Vec<Revision>,
}

pub(super) type PlannedCard = Vec<PlannedLine>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct PlannedLine {
    pub entry: usize,
    /// If not, the history has this game of the match elsewhere, and it is only part of its team's total here.
    pub is_counted: bool,
}

/// What changes in a series of the history. Adding a second one instead would make two matches of one.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Revision {
    pub known: KnownMatch,
    pub corrections: Vec<(Counterpart, PlannedLine)>,
    /// The cards that it lacks, in order, each with the place that it goes to.
    pub cards: Vec<(usize, PlannedCard)>,
}

impl Plan {
    pub fn of(listing: &Listing, choices: &Choices, history: &History) -> Self {
        let cards: Vec<_> = history.begun_cards().collect();
        let (matches, mut alone) = find_matches(listing);
        let mut known = KnownMatch::find_all(listing, &matches, &cards);
        let differences: Vec<_> = known.iter().flatten().flat_map(KnownMatch::differences).cloned().collect();
        let mut apart = HashSet::new();
        if choices.on_difference == Some(OnDifference::AddAsAnother) {
            for (known, cards) in known.iter_mut().zip(&matches) {
                if known.take_if(|it| it.differences().next().is_some()).is_some() {
                    apart.extend(cards.iter().flatten());
                }
            }
        }
        let mut plan = Self {
            decisions: decide(listing, choices, &cards, &Vec::from_iter(known.iter().flatten()), &apart),
            has_open_question: choices.on_difference.is_none()
                && differences.iter().any(|it| choices.tick(listing.entry(it.entry)).is_none()),
            differences,
            ..Self::default()
        };
        for (cards, known) in matches.iter().zip(known) {
            let new = plan.new_cards(listing, cards);
            alone.extend(match known {
                Some(known) => plan.revise(known, &new),
                None => plan.add_match(&new),
            });
        }
        alone.retain(|&entry| plan.decisions[entry].is_taken);
        let lone = |cards: Cards| Vec::from_iter(cards.iter().map(|card| plan.lines(card)));
        let lone: Vec<_> = lone_series(listing, alone).into_iter().map(lone).collect();
        plan.series.extend(lone);
        plan.series.sort_by_key(|cards| listing.entry(cards[0][0].entry).number);
        plan
    }

    pub fn is_empty(&self) -> bool {
        self.series.is_empty() && self.revisions.is_empty()
    }

    /// How many games it adds, apart from those that correct a card.
    pub fn new_games(&self) -> usize {
        self.decisions.iter().filter(|decision| decision.is_taken && !decision.differs).count()
    }

    /// How many games of the text the history has already.
    pub fn copies(&self) -> usize {
        self.decisions.iter().filter(|decision| decision.original.is_some() && !decision.differs).count()
    }

    /// How many of the new series have several bowlers.
    pub fn new_matches(&self) -> usize {
        self.series.iter().filter(|cards| cards.iter().any(|lines| lines.len() > 1)).count()
    }

    pub fn corrected_matches(&self) -> usize {
        self.revisions.iter().filter(|revision| !revision.corrections.is_empty()).count()
    }

    /// Each card of a match, if it has anything to add.
    fn new_cards<'a>(&self, listing: &Listing, cards: &'a Cards) -> Vec<Option<&'a [usize]>> {
        let is_taken = |&entry: &usize| self.decisions[entry].is_taken;
        let is_all_absent = |card: &[usize]| card.iter().all(|&entry| self.decisions[entry].is_absence);
        // Only the history's own file can tell a card on which all were absent from a game that was not bowled.
        let keeps_all_absent =
            listing.entry(cards[0][0]).found.terms.own.is_some() && cards.iter().flatten().any(is_taken);
        let is_new = |card: &&[usize]| card.iter().any(is_taken) || keeps_all_absent && is_all_absent(card);
        cards.iter().map(|card| Some(&card[..]).filter(is_new)).collect()
    }

    /// Returns the entries that can't be part of it.
    fn add_match(&mut self, cards: &[Option<&[usize]>]) -> Vec<usize> {
        let cards: Vec<_> = cards.iter().flatten().copied().collect();
        if cards.len() > Series::MAX_CARDS || cards.iter().any(|card| card.len() > Card::MAX_BOWLERS) {
            self.too_large += 1;
            return cards.concat();
        }
        let (elsewhere, new): (Vec<_>, Vec<_>) = cards.into_iter().partition(|card| self.is_elsewhere(card));
        if !new.is_empty() {
            self.series.push(new.into_iter().map(|card| self.lines(card)).collect());
        }
        elsewhere.concat()
    }

    /// Likewise.
    fn revise(&mut self, known: KnownMatch, new_cards: &[Option<&[usize]>]) -> Vec<usize> {
        let mut rest: Vec<_> = known.counterparts().filter(|it| !it.differs()).map(|it| it.entry).collect();
        let mut cards = Vec::new();
        for (slot, card) in known.slots.iter().zip(new_cards) {
            match (slot, card) {
                (Slot::New(_), Some(card)) if self.is_elsewhere(card) => rest.extend(*card),
                (Slot::New(place), Some(card)) => cards.push((*place, self.lines(card))),
                (Slot::Known(_), _) | (_, None) => {}
            }
        }
        let correction = |counterpart: &Counterpart| {
            let Decision { original, is_taken, .. } = self.decisions[counterpart.entry];
            let line = PlannedLine { entry: counterpart.entry, is_counted: original.is_none() };
            is_taken.then(|| (counterpart.clone(), line))
        };
        let corrections: Vec<_> = known.differences().filter_map(correction).collect();
        if !corrections.is_empty() || !cards.is_empty() {
            self.revisions.push(Revision { known, corrections, cards });
        }
        rest
    }

    /// Whether the history has some of this card with other bowlers, so that a copy would have a second winner.
    fn is_elsewhere(&self, card: &[usize]) -> bool {
        let mut decisions = card.iter().map(|&entry| self.decisions[entry]);
        decisions.any(|decision| !decision.is_taken && decision.original == Some(Original::InGroup))
    }

    fn lines(&self, card: &[usize]) -> PlannedCard {
        let line = |&entry: &usize| {
            let Decision { original, is_taken, is_absence, .. } = self.decisions[entry];
            let is_counted = is_taken || is_absence;
            (is_counted || original.is_some()).then_some(PlannedLine { entry, is_counted })
        };
        card.iter().filter_map(line).collect()
    }
}

/// How many games the history may have once `listing` is added. Its own file may hold its open cards too.
pub(super) fn limit_for(listing: &Listing) -> usize {
    let size = listing.entries().count();
    if listing.is_own_file() { size.clamp(MAX_GAMES, MAX_GAMES_REACHED) } else { MAX_GAMES }
}

/// Refuses more new games than even an empty history could take.
pub fn check_new_games(listing: &Listing, new: usize) -> Result<(), Refusal> {
    if new > limit_for(listing) { Err(Refusal::TooManyGames) } else { Ok(()) }
}
