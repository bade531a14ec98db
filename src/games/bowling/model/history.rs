//! Every card that is kept, open or closed.

use std::rc::Rc;

use recreo::bowling::Format;

use super::{Card, ClosedCards, FORMATS, Line, Scorer};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History(Vec<Rc<Card>>);

impl History {
    pub fn of(closed: &ClosedCards, scorer: &Scorer) -> Self {
        let open = scorer.is_in_history().then(|| scorer.card());
        // Version 1 left a copy of a reopened card among the closed ones.
        let mut cards: Vec<_> =
            closed.cards().filter(|card| open.is_none_or(|open| open.id != card.id)).cloned().collect();
        cards.extend(open.cloned().map(Rc::new));
        cards.sort_by_key(|card| (card.date, card.id));
        Self(cards)
    }

    /// Whether [`History::of`] would have any card, found without listing them.
    pub fn has_cards(closed: &ClosedCards, scorer: &Scorer) -> bool {
        scorer.is_in_history() || closed.cards().next().is_some()
    }

    /// The oldest first.
    pub fn cards(&self) -> &[Rc<Card>] {
        &self.0
    }

    /// The games that statistics count, the oldest first.
    pub fn finished_games(&self) -> impl DoubleEndedIterator<Item = (&Card, &Line)> {
        let lines = self.0.iter().flat_map(|card| card.lines().iter().map(move |line| (&**card, line)));
        lines.filter(|(_, line)| line.game().is_finished())
    }

    /// The formats in which someone has finished a game.
    pub fn formats(&self) -> Vec<Format> {
        let is_played = |&format: &Format| self.finished_games().any(|(card, _)| card.format() == format);
        FORMATS.into_iter().filter(is_played).collect()
    }
}
