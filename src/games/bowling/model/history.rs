//! Finished cards, and each bowler's games among them.

use std::collections::{BTreeMap, HashSet};
use std::rc::Rc;

use recreo::bowling::{Bowler, Card, Game, Stats};
use recreo::input::Name;

use super::Refusal;
use super::save::FiledCardSave;
use crate::state::{Model, OnRestore, OverLimit, Transaction};

/// Each bowler's line on a card is one game.
pub const MAX_GAMES: usize = 5_000;

/// A card as the history keeps it: names and games only.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FiledCard {
    /// When it was begun, which is also its identity.
    pub started: u64,
    pub card: Card,
    /// [`Name::key`] for each bowler, worked out once.
    keys: Vec<String>,
}

impl FiledCard {
    /// `None` unless someone on `card` has finished.
    pub fn of(started: u64, card: &Card) -> Option<Self> {
        card.bowlers().iter().find(|bowler| bowler.game.is_finished())?;
        let lines = card.bowlers().iter().map(|bowler| Bowler::new(bowler.name.clone(), bowler.game.clone()));
        let keys = card.bowlers().iter().map(|bowler| bowler.name.key()).collect();
        Some(Self { started, card: Card::new(lines.collect()).ok()?, keys })
    }
}

/// Cards, by the time at which they were begun.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History(BTreeMap<u64, Rc<FiledCard>>);

#[derive(Clone, Debug)]
pub enum HistoryAction {
    /// Adds a card, or updates it if it was filed before.
    File(FiledCard),
    /// Deletes the card that was begun at this time.
    Delete(u64),
}

impl Model for History {
    const NAME: &str = "history";
    const ON_RESTORE: OnRestore<Self> = OnRestore::Merge(Self::merge);
    type Action = HistoryAction;
    type Refusal = Refusal;
    type Save = Vec<FiledCardSave>;

    fn apply(&mut self, action: HistoryAction, _: &mut Transaction) -> Result<(), Refusal> {
        match action {
            HistoryAction::File(card) => {
                self.0.insert(card.started, card.into());
                self.check_limit().map_err(|OverLimit| Refusal::HistoryFull)
            }
            HistoryAction::Delete(started) => {
                self.0.remove(&started);
                Ok(())
            }
        }
    }

    fn to_save(&self) -> Self::Save {
        self.cards().map(|filed| FiledCardSave::of(filed)).collect()
    }

    /// Too many games are not damage. The limit is checked, and named, when cards are added.
    fn replay(save: Self::Save) -> Option<Self> {
        let cards = save.iter().map(|saved| saved.replay().map(|card| (card.started, card.into())));
        let history = Self(cards.collect::<Option<_>>()?);
        (history.0.len() == save.len()).then_some(history)
    }
}

impl History {
    /// The oldest first.
    pub fn cards(&self) -> impl DoubleEndedIterator<Item = &Rc<FiledCard>> + ExactSizeIterator {
        self.0.values()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn card(&self, started: u64) -> Option<&FiledCard> {
        self.0.get(&started).map(Rc::as_ref)
    }

    /// `now`, or a later time if the clock is behind the history, so that no two cards share a time.
    pub fn unused_time(&self, now: u64) -> u64 {
        self.0.last_key_value().map_or(now, |(last, _)| now.max(last + 1))
    }

    /// Everyone with a finished game, as they last spelled their name.
    pub fn names(&self) -> Vec<Name> {
        let mut seen = HashSet::new();
        let latest_spellings = self.finished().rev().filter(|(_, key, _)| seen.insert(*key));
        latest_spellings.map(|(.., bowler)| bowler.name.clone()).collect()
    }

    /// The finished games under `name`, with their times.
    pub fn games_of(&self, name: &Name) -> impl Iterator<Item = (u64, &Game)> {
        let wanted = name.key();
        self.finished()
            .filter(move |(_, key, _)| *key == wanted)
            .map(|(time, _, bowler)| (time, &bowler.game))
    }

    pub fn stats_of(&self, name: &Name) -> Stats {
        let mut stats = Stats::default();
        self.games_of(name).for_each(|(_, game)| stats.add(game));
        stats
    }

    /// A bowler with no name could be anyone, and so has none.
    pub fn average_of(&self, name: &Name) -> Option<u16> {
        if name.as_str().is_empty() { None } else { self.stats_of(name).average() }
    }

    /// Each finished game's time, its bowler's key, and the bowler.
    fn finished(&self) -> impl DoubleEndedIterator<Item = (u64, &str, &Bowler)> {
        let lines = self.cards().flat_map(|filed| {
            let bowlers = filed.keys.iter().zip(filed.card.bowlers());
            bowlers.map(|(key, bowler)| (filed.started, key.as_str(), bowler))
        });
        lines.filter(|(.., bowler)| bowler.game.is_finished())
    }

    /// Adds the cards of `other` that are not here yet.
    fn merge(&mut self, other: &Self) -> Result<(), OverLimit> {
        for card in other.cards() {
            self.0.entry(card.started).or_insert_with(|| card.clone());
        }
        self.check_limit()
    }

    fn check_limit(&self) -> Result<(), OverLimit> {
        let games: usize = self.cards().map(|filed| filed.keys.len()).sum();
        if games > MAX_GAMES { Err(OverLimit) } else { Ok(()) }
    }
}
