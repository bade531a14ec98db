//! What follows from any change to the open card: its date, its place in the history, and its averages.

use super::sheet::{Keeping, Sheet};
use super::{ClosedCards, Line, Refusal, Scorer};
use crate::state::Transaction;

impl Scorer {
    /// Changes the open card other than through its text, in a step that can be undone.
    pub(super) fn edit<T>(
        &mut self,
        now: u64,
        others: &Transaction,
        edit: impl FnOnce(&mut Sheet) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let mut sheet = Sheet { stale: None, ..self.sheet.clone() };
        let result = edit(&mut sheet)?;
        self.change(sheet.completed(&self.sheet, now, others));
        Ok(result)
    }
}

impl Sheet {
    /// Adds what follows from any change to the sheet that was `before`.
    pub(super) fn completed(mut self, before: &Self, now: u64, others: &Transaction) -> Self {
        if before.card.is_blank() {
            self.card.date = now;
        }
        self.holder.take_if(|id| self.card.line(*id).is_none_or(|(_, line)| !line.is_mid_frame()));
        if self.keeping == Keeping::OnceNamed && self.card.has_name() {
            self.keeping = Keeping::Kept;
        }
        let is_new = |line: &Line| {
            let is_same = |old: &Line| old.id == line.id && old.name().key() == line.name().key();
            before.card.rule.is_none()
                || before.card.format() != line.game().format()
                || !before.everyone().any(is_same)
        };
        // A ball gets no further than this test, so it never reads the history.
        if self.card.rule.is_some() && self.everyone().any(is_new) {
            self.look_up_averages(&others.get(), is_new);
        }
        self
    }

    pub(super) fn look_up_averages(&mut self, closed: &ClosedCards, is_wanted: impl Fn(&Line) -> bool) {
        let date = self.card.date;
        for line in self.everyone_mut().filter(|line| is_wanted(line)) {
            line.past_average = closed.average_of(line, date);
        }
    }
}
