//! Every card that is kept, open or closed.

use std::rc::Rc;

use super::{Card, ClosedCards, Kind, LaneGame, Line, Scorer};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History(Vec<Rc<Card>>);

impl History {
    pub fn of(closed: &ClosedCards, scorer: &Scorer, lane: &LaneGame) -> Self {
        let open = || open_cards(scorer, lane);
        // Version 1 left a copy of a reopened card among the closed ones.
        let mut cards: Vec<_> =
            closed.cards().filter(|card| open().all(|open| open.id != card.id)).cloned().collect();
        cards.extend(open().cloned().map(Rc::new));
        cards.sort_by_key(|card| (card.date, card.id));
        Self(cards)
    }

    /// Whether [`History::of`] would have any card, found without listing them.
    pub fn has_cards(closed: &ClosedCards, scorer: &Scorer, lane: &LaneGame) -> bool {
        open_cards(scorer, lane).next().is_some() || closed.cards().next().is_some()
    }

    /// The oldest first.
    pub fn cards(&self) -> &[Rc<Card>] {
        &self.0
    }

    /// The oldest first.
    pub fn finished_games(&self) -> impl DoubleEndedIterator<Item = (&Card, &Line)> {
        let lines = self.0.iter().flat_map(|card| card.lines().iter().map(move |line| (&**card, line)));
        lines.filter(|(_, line)| line.is_finished())
    }

    /// The games that the statistics of `kind` count. The computer has none.
    pub(super) fn counted_games(&self, kind: Kind) -> impl Iterator<Item = (&Card, &Line)> {
        self.finished_games().filter(move |(card, line)| card.kind() == kind && line.computer.is_none())
    }

    /// The kinds of which someone has finished a game.
    pub fn kinds(&self) -> Vec<Kind> {
        Kind::ALL.into_iter().filter(|&kind| self.counted_games(kind).next().is_some()).collect()
    }
}

fn open_cards<'a>(scorer: &'a Scorer, lane: &'a LaneGame) -> impl Iterator<Item = &'a Card> {
    let cards = [(scorer.is_in_history(), scorer.card()), (lane.is_in_history(), lane.card())];
    cards.into_iter().filter_map(|(is_in_history, card)| is_in_history.then_some(card))
}
