//! The cards of the history that are not open.

use std::collections::BTreeMap;
use std::rc::Rc;

use recreo::bowling::{Format, Stats};

use super::import::Import;
use super::save::{self, ClosedCardSave};
use super::{Card, CardId, History, LaneGame, Line, Refusal, Scorer};
use crate::state::format::Migration;
use crate::state::settings::Settings;
use crate::state::{Model, OnRestore, OverLimit, Transaction};

/// Each bowler's line on a card is one game.
pub const MAX_GAMES: usize = 5_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ClosedCards(BTreeMap<CardId, Rc<Card>>);

/// Only the scorer and the lane add and remove a card, as they close and open it.
#[derive(Clone, Debug)]
pub enum HistoryAction {
    /// Adds a card, unless a newer copy of it is here.
    Add(Rc<Card>),
    Remove(CardId),
    Import(Import),
    /// Removes the cards of the import that was made at this time, unless they have changed since.
    TakeBackImport(u64),
}

impl Model for ClosedCards {
    const NAME: &str = "history";
    const MIGRATIONS: &[Migration] = save::HISTORY_MIGRATIONS;
    const ON_RESTORE: OnRestore<Self> = OnRestore::Merge(Self::merge);
    type Action = HistoryAction;
    type Refusal = Refusal;
    type Save = Vec<ClosedCardSave>;

    fn apply(&mut self, action: HistoryAction, others: &mut Transaction) -> Result<(), Refusal> {
        match action {
            HistoryAction::Add(card) => self.add([card]).map_err(|OverLimit| Refusal::HistoryFull)?,
            HistoryAction::Remove(id) => _ = self.0.remove(&id),
            HistoryAction::Import(import) => self.import(&import, others)?,
            HistoryAction::TakeBackImport(time) => {
                self.0.retain(|id, card| id.0 < time || card.changed != time)
            }
        }
        Ok(())
    }

    fn to_save(&self) -> Self::Save {
        self.cards().map(|card| ClosedCardSave::of(card, Rc::clone)).collect()
    }

    /// Too many games are not damage. The limit is checked, and named, when cards are added.
    fn replay(save: Self::Save) -> Option<Self> {
        let cards = save.iter().map(|saved| saved.replay(|text| Some(text.clone())));
        let closed = Self(cards.map(|card| card.map(|card| (card.id, card.into()))).collect::<Option<_>>()?);
        (closed.0.len() == save.len()).then_some(closed)
    }
}

impl ClosedCards {
    /// In the order in which they were made.
    pub(super) fn cards(&self) -> impl DoubleEndedIterator<Item = &Rc<Card>> {
        self.0.values()
    }

    pub(super) fn card(&self, id: CardId) -> Option<&Rc<Card>> {
        self.0.get(&id)
    }

    /// The cards of `card`'s series that come before it, and those that come after.
    pub fn around(&self, card: &Card) -> (Vec<Rc<Card>>, Vec<Rc<Card>>) {
        let others = self.0.range(card.series..).map(|(_, other)| other);
        let others = others.filter(|other| other.series == card.series && other.id != card.id);
        others.cloned().partition(|other| other.id < card.id)
    }

    /// The card that `read`, which came from a text, is a copy of. A few nameless balls could be anyone's.
    pub(super) fn original_of(&self, read: &Card) -> Option<&Rc<Card>> {
        let is_recognisable = read.is_decided() || read.has_name() && !read.is_blank();
        // Text doesn't say that a game was no-tap.
        let has_format = |card: &Card| [Format::Standard, card.format()].contains(&read.format());
        is_recognisable
            .then(|| self.scored_cards().rfind(|card| card.has_same_games(read) && has_format(card)))?
    }

    /// The average of `line`'s bowler in the games of its format up to `date`. A nameless bowler has none.
    pub(super) fn average_of(&self, line: &Line, date: u64) -> Option<u16> {
        let key = Some(line.name().key()).filter(|key| !key.is_empty())?;
        let cards =
            self.scored_cards().filter(|card| card.date <= date && card.format() == line.game().format());
        let mut stats = Stats::default();
        for past in cards.flat_map(|card| card.lines()).filter(|past| past.name().key() == key) {
            past.count_in(&mut stats);
        }
        stats.average()
    }

    pub(super) fn games(&self) -> usize {
        self.cards().map(|card| card.lines().len()).sum()
    }

    /// The cards of real games, which leaves out the lane's.
    fn scored_cards(&self) -> impl DoubleEndedIterator<Item = &Rc<Card>> {
        self.cards().filter(|card| !card.is_on_lane)
    }

    fn import(&mut self, import: &Import, others: &Transaction) -> Result<(), Refusal> {
        let (scorer, lane) = (others.get::<Scorer>(), others.get::<LaneGame>());
        let first = CardId::after(import.now, self, [scorer.card(), lane.card()]);
        let cards =
            import.cards(&History::of(self, &scorer, &lane), first, others.get::<Settings>().handicap);
        self.add(cards.into_iter().map(Rc::new)).map_err(|OverLimit| Refusal::HistoryFull)
    }

    fn merge(&mut self, other: &Self) -> Result<(), OverLimit> {
        self.add(other.cards().cloned())
    }

    fn add(&mut self, cards: impl IntoIterator<Item = Rc<Card>>) -> Result<(), OverLimit> {
        for card in cards {
            if self.card(card.id).is_none_or(|here| here.changed < card.changed) {
                self.0.insert(card.id, card);
            }
        }
        if self.games() > MAX_GAMES { Err(OverLimit) } else { Ok(()) }
    }
}
