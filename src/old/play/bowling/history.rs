//! Finished cards, and each bowler's games among them.

use std::rc::Rc;

use recreo::bowling::{Bowler, Card, Game, Stats};
use recreo::input::Name;

use super::Refusal;

/// Each bowler's line on a card is one game.
pub const MAX_GAMES: usize = 5_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FiledCard {
    pub started: u64,
    pub card: Card,
    /// [`Name::key`] for each bowler, worked out once.
    keys: Vec<String>,
}

impl FiledCard {
    /// The names and games of `card`, if anyone on it has finished.
    pub fn of(started: u64, card: &Card) -> Option<Self> {
        card.bowlers().iter().find(|bowler| bowler.game.is_finished())?;
        let lines = card.bowlers().iter().map(|bowler| Bowler::new(bowler.name.clone(), bowler.game.clone()));
        let keys = card.bowlers().iter().map(|bowler| bowler.name.key()).collect();
        Some(Self { started, card: Card::new(lines.collect()).ok()?, keys })
    }
}

/// Cards in order of time.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History(Vec<Rc<FiledCard>>);

impl History {
    /// `None` if the cards are out of order, or too many.
    pub(super) fn new(cards: Vec<Rc<FiledCard>>) -> Option<Self> {
        let in_order = cards.is_sorted_by(|a, b| a.started < b.started);
        Some(Self(cards)).filter(|history| in_order && history.check_limit().is_ok())
    }

    pub fn cards(&self) -> &[Rc<FiledCard>] {
        &self.0
    }

    /// Adds a card, or updates it if it was filed before.
    pub fn file(&mut self, card: FiledCard) -> Result<(), Refusal> {
        match self.find(card.started) {
            Ok(index) => self.0[index] = card.into(),
            Err(index) => self.0.insert(index, card.into()),
        }
        self.check_limit()
    }

    /// Adds the cards of `other` that are not here yet.
    pub fn merge(&mut self, other: &Self) -> Result<(), Refusal> {
        for card in &other.0 {
            if let Err(index) = self.find(card.started) {
                self.0.insert(index, card.clone());
            }
        }
        self.check_limit()
    }

    pub fn delete(&mut self, started: u64) {
        self.0.retain(|card| card.started != started);
    }

    /// Everyone with a finished game, in alphabetical order, as they last spelled their name.
    pub fn names(&self) -> Vec<Name> {
        let mut names: Vec<(&str, &Name)> = Vec::new();
        for (_, key, bowler) in self.finished().rev() {
            if let Err(index) = names.binary_search_by_key(&key, |&(key, _)| key) {
                names.insert(index, (key, &bowler.name));
            }
        }
        names.into_iter().map(|(_, name)| name.clone()).collect()
    }

    /// The finished games under `name`, with their times.
    pub fn games_of(&self, name: &Name) -> Vec<(u64, &Game)> {
        let wanted = name.key();
        self.finished()
            .filter(|(_, key, _)| *key == wanted)
            .map(|(time, _, bowler)| (time, &bowler.game))
            .collect()
    }

    pub fn stats_of(&self, name: &Name) -> Stats {
        let mut stats = Stats::default();
        for (_, game) in self.games_of(name) {
            stats.add(game);
        }
        stats
    }

    /// A bowler with no name could be anyone, and so has none.
    pub fn average_of(&self, name: &Name) -> Option<u16> {
        if name.as_str().is_empty() { None } else { self.stats_of(name).average() }
    }

    fn finished(&self) -> impl DoubleEndedIterator<Item = (u64, &str, &Bowler)> {
        let lines = self.0.iter().flat_map(|filed| {
            filed
                .keys
                .iter()
                .zip(filed.card.bowlers())
                .map(|(key, bowler)| (filed.started, key.as_str(), bowler))
        });
        lines.filter(|(.., bowler)| bowler.game.is_finished())
    }

    fn find(&self, started: u64) -> Result<usize, usize> {
        self.0.binary_search_by_key(&started, |card| card.started)
    }

    fn check_limit(&self) -> Result<(), Refusal> {
        let games: usize = self.0.iter().map(|filed| filed.keys.len()).sum();
        if games > MAX_GAMES { Err(Refusal::HistoryFull) } else { Ok(()) }
    }
}
