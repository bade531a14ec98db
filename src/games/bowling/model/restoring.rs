//! Taking in a scorer from elsewhere: a link, a backup, or a save of version 1.

use std::rc::Rc;

use super::opening::Outgoing;
use super::undo::Step;
use super::{ClosedCards, Refusal, Scorer};
use crate::state::settings::Settings;
use crate::state::{Model, Transaction};

impl Scorer {
    /// The scorer with the handicaps of the settings, if its card has yet to take them for its own.
    pub fn with_rule_of(&self, settings: &Settings, closed: &ClosedCards) -> Option<Self> {
        let rule = settings.handicap_rule().filter(|_| !self.has_own_rule)?;
        let mut scorer = self.clone();
        scorer.sheet.card.rule = Some(rule);
        scorer.sheet.look_up_averages(closed, |_| true);
        Some(scorer)
    }

    /// Finishes what the migration from version 1 can't, as it sees one save at a time.
    pub(super) fn settle(&mut self, others: &mut Transaction) -> Result<(), Refusal> {
        if !self.has_own_rule {
            self.sheet.take_closed_copy(others)?;
            if let Some(scorer) = self.with_rule_of(&others.get(), &others.get()) {
                *self = scorer;
            }
            self.has_own_rule = true;
        }
        Ok(())
    }

    /// Becomes `other`, which comes from a link, a backup or a save that was set aside.
    pub(super) fn give_way_to(&mut self, mut other: Self, others: &mut Transaction) -> Result<(), Refusal> {
        self.settle(others)?;
        let is_same_card = self.card().id == other.card().id;
        // A game in progress may go back to a backup's copy of it, but a finished one never does.
        if is_same_card && !self.is_in_progress() {
            self.sheet.close(others)?;
        }
        let back = self.sheet.swap(other.sheet.clone(), Outgoing::Closed, others)?;
        self.sheet.take_closed_copy(others)?;
        other.typed.take_if(|_| other.sheet.card != self.sheet.card);
        other.sheet = self.sheet.clone();
        // A card that is not in the history has only undo to bring it back.
        if !other.can_undo() && back.sheet().is_some_and(|sheet| !sheet.card.is_empty()) {
            other.steps = self.steps.clone();
            other.steps.record(back);
        }
        *self = other;
        Ok(())
    }

    /// Adds the open card of a backup to the history, and stays open itself.
    pub(super) fn take_card_of(&mut self, other: &Self, others: &mut Transaction) -> Result<(), Refusal> {
        other.sheet.close(others)?;
        let before = Rc::new(self.sheet.clone());
        self.sheet.take_closed_copy(others)?;
        if self.sheet != *before {
            self.record(Step::Sheet(before, Outgoing::Closed));
        }
        Ok(())
    }
}
