//! Putting one card in the place of another. The card that gives way moves to the closed ones.

use std::mem::replace;

use recreo::bowling::{Bowler, Format, Game};
use serde::{Deserialize, Serialize};

use super::HistoryAction::{Add, Remove};
use super::card::engine_card;
use super::sheet::{Keeping, Sheet};
use super::undo::Step;
use super::{Card, CardId, ClosedCards, LaneGame, Line, MAX_GAMES, Refusal, Scorer};
use crate::state::Transaction;
use crate::state::settings::Settings;

/// What becomes of the card that gives way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Outgoing {
    /// It stays in the history, if it is in it.
    Closed,
    /// The step that made it is being undone.
    Dropped,
}

impl Sheet {
    /// Becomes `next`, and returns the step that goes back.
    pub(super) fn swap(
        &mut self,
        mut next: Self,
        outgoing: Outgoing,
        others: &mut Transaction,
    ) -> Result<Step, Refusal> {
        let mut on_return = Outgoing::Dropped;
        if next.card.id != self.card.id {
            if next.take_closed_copy(others)? {
                on_return = Outgoing::Closed;
            }
            if outgoing == Outgoing::Closed {
                self.close(others)?;
            }
        }
        Ok(Step::Sheet(replace(self, next).into(), on_return))
    }

    /// Takes this card from among the closed ones, if it is there, and keeps the newer of the two.
    pub(super) fn take_closed_copy(&mut self, others: &mut Transaction) -> Result<bool, Refusal> {
        let closed = others.get::<ClosedCards>().card(self.card.id).cloned();
        let Some(closed) = closed.filter(|_| !self.card.is_empty()) else { return Ok(false) };
        if closed.changed > self.card.changed {
            *self = Self::of_closed(&closed);
        }
        self.keeping = Keeping::Kept;
        others.apply::<ClosedCards>(Remove(closed.id)).map(|()| true)
    }

    pub(super) fn of_closed(card: &Card) -> Self {
        Self::new(card.clone(), Keeping::Kept)
    }

    pub(super) fn close(&self, others: &mut Transaction) -> Result<(), Refusal> {
        if self.is_in_history() { others.apply::<ClosedCards>(Add(self.card.clone().into())) } else { Ok(()) }
    }

    /// The same bowlers, teams and handicaps, with no balls.
    fn next_game(&self, id: CardId) -> Result<Self, Refusal> {
        let carried = engine_card(self.staying()).map_err(Refusal::Card)?.next_game();
        let next_line = |(line, carried): (&Line, &Bowler)| {
            let mut bowler = carried.clone();
            bowler.game = Game::new(self.card.format());
            // Only a card that stays out of the history has to hand its scores on.
            if self.is_in_history() {
                bowler.earlier.clear();
            }
            Line { bowler, ..line.clone() }
        };
        let lines = self.staying().zip(carried.bowlers()).map(next_line).collect();
        let card =
            Card { series: self.card.series, lines, ..Card::new(id, self.card.format(), self.card.rule) };
        Ok(Self::new(card, Keeping::OnceNamed))
    }
}

impl Scorer {
    pub(super) fn new_id(&self, now: u64, others: &Transaction) -> CardId {
        CardId::after(now, &others.get(), [self.card(), others.get::<LaneGame>().card()])
    }

    /// A new card takes the handicap rule that was last chosen.
    pub(super) fn blank_sheet(&self, format: Format, now: u64, others: &Transaction) -> Sheet {
        let rule = others.get::<Settings>().handicap_rule();
        Sheet::new(Card::new(self.new_id(now, others), format, rule), Keeping::OnceNamed)
    }

    /// Opens another card, in a step that can be undone.
    pub(super) fn open(&mut self, sheet: Sheet, others: &mut Transaction) -> Result<(), Refusal> {
        let back = self.sheet.swap(sheet, Outgoing::Closed, others)?;
        self.record(back);
        self.displaced = None;
        Ok(())
    }

    /// The same, remembering the way back to the last card of the history that was open.
    pub(super) fn displace_with(&mut self, sheet: Sheet, others: &mut Transaction) -> Result<(), Refusal> {
        let displaced = if self.is_in_history() { Some(self.card().id) } else { self.displaced };
        self.open(sheet, others)?;
        self.displaced = displaced.filter(|&id| id != self.card().id);
        Ok(())
    }

    pub(super) fn reopen(&mut self, id: CardId, others: &mut Transaction) -> Result<(), Refusal> {
        if id == self.card().id {
            return Ok(());
        }
        // Here a game of the lane could be corrected.
        let card = others
            .get::<ClosedCards>()
            .card(id)
            .filter(|card| !card.is_on_lane && card.can_be_opened())
            .cloned();
        self.open(Sheet::of_closed(&*card.ok_or(Refusal::Outdated)?), others)
    }

    /// A card that is in the history already is opened there, and not added again.
    pub(super) fn keep(&mut self, now: u64, others: &mut Transaction) -> Result<(), Refusal> {
        match others.get::<ClosedCards>().original_of(self.card()) {
            Some(original) => self.reopen(original.id, others),
            None => self.edit(now, others, |sheet| {
                sheet.keeping = Keeping::Kept;
                Ok(())
            }),
        }
    }

    /// From a game that was reopened, that is the one which already follows it.
    pub(super) fn next_game(&mut self, now: u64, others: &mut Transaction) -> Result<(), Refusal> {
        let closed = others.get::<ClosedCards>();
        let (_, later) = closed.around(self.card());
        if let Some(following) = later.first() {
            return self.reopen(following.id, others);
        }
        if closed.games() >= MAX_GAMES {
            return Err(Refusal::HistoryFull);
        }
        self.open(self.sheet.next_game(self.new_id(now, others))?, others)
    }

    /// The same bowlers and teams, with no games behind them and with today's averages.
    pub(super) fn new_series(&mut self, now: u64, others: &mut Transaction) -> Result<(), Refusal> {
        let mut sheet = self.sheet.next_game(self.new_id(now, others))?;
        sheet.card.series = sheet.card.id;
        sheet.everyone_mut().for_each(|line| line.bowler.earlier.clear());
        self.open(sheet, others)?;
        self.sheet.look_up_averages(&others.get(), |_| true);
        Ok(())
    }

    pub(super) fn delete(&mut self, id: CardId, now: u64, others: &mut Transaction) -> Result<(), Refusal> {
        if id == self.card().id {
            let sheet = self.blank_sheet(Format::Standard, now, others);
            *self = Self { sheet, has_own_rule: true, ..Self::default() };
        }
        self.displaced.take_if(|displaced| *displaced == id);
        // Undo must not bring it back.
        let is_elsewhere = |step: &&Step| step.sheet().is_none_or(|sheet| sheet.card.id != id);
        self.steps.shorten(|steps| steps.iter().rev().take_while(is_elsewhere).count());
        others.apply::<ClosedCards>(Remove(id))
    }
}
