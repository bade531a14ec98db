//! The scorekeeper's undo steps.

use std::collections::HashSet;
use std::mem::{replace, swap};
use std::rc::Rc;

use recreo::bowling::Game;

use super::opening::Outgoing;
use super::sheet::Sheet;
use super::{BowlerId, Refusal, Scorer};
use crate::state::Transaction;

/// How many bytes of unreadable lines the undo steps may hold between them: room for the longest text.
const MAX_UNREAD_BYTES: usize = 100_000;

/// Something to put back. Doing so gives the step that takes it off again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Step {
    /// The game of the bowler in this place, and who held the turn.
    Game(usize, Game, Option<BowlerId>),
    /// A whole sheet, and what becomes of the open card if that is another.
    Sheet(Rc<Sheet>, Outgoing),
}

impl Step {
    /// The smallest step that takes a card from `after` back to `before`.
    fn back_to(before: Sheet, after: &Sheet) -> Self {
        let mut lines = before.card.lines.iter().zip(&after.card.lines);
        if let Some(index) = lines.position(|(old, new)| old.game() != new.game()) {
            let game = before.card.lines[index].game();
            let mut undone = Sheet { holder: before.holder, ..after.clone() };
            undone.card.lines[index].bowler.game = game.clone();
            if undone == before && game.format() == after.card.format() {
                return Self::Game(index, game.clone(), before.holder);
            }
        }
        Self::Sheet(before.into(), Outgoing::Closed)
    }

    fn apply(self, sheet: &mut Sheet, others: &mut Transaction) -> Result<Self, Refusal> {
        match self {
            Self::Game(index, mut game, holder) => {
                // Only a save that was tampered with has a step that fits no line.
                let line =
                    sheet.card.lines.get_mut(index).filter(|line| line.game().format() == game.format());
                line.into_iter().for_each(|line| swap(&mut line.bowler.game, &mut game));
                Ok(Self::Game(index, game, replace(&mut sheet.holder, holder)))
            }
            Self::Sheet(next, outgoing) => sheet.swap(Rc::unwrap_or_clone(next), outgoing, others),
        }
    }

    pub(super) fn sheet(&self) -> Option<&Sheet> {
        match self {
            Self::Game(..) => None,
            Self::Sheet(sheet, _) => Some(sheet),
        }
    }
}

/// How many of the last `steps` fit in [`MAX_UNREAD_BYTES`]. A text that several share counts once.
pub(super) fn affordable_steps(steps: &[Step]) -> usize {
    let (mut counted, mut bytes) = (HashSet::new(), 0);
    let fits = |step: &&Step| {
        let texts = step.sheet().into_iter().flat_map(Sheet::unread_texts);
        bytes += texts.filter(|text| counted.insert(Rc::as_ptr(text))).map(|text| text.len()).sum::<usize>();
        bytes <= MAX_UNREAD_BYTES
    };
    steps.iter().rev().take_while(fits).count()
}

impl Scorer {
    pub fn can_undo(&self) -> bool {
        self.steps.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.steps.can_redo()
    }

    /// Makes a change to the open card that can be undone.
    pub(super) fn change(&mut self, sheet: Sheet) {
        let before = replace(&mut self.sheet, sheet);
        self.record(Step::back_to(before, &self.sheet));
    }

    pub(super) fn record(&mut self, back: Step) {
        self.typed = None;
        self.steps.record(back);
        self.steps.shorten(affordable_steps);
    }

    pub(super) fn undo(&mut self, others: &mut Transaction) -> Result<(), Refusal> {
        (self.typed, self.displaced) = (None, None);
        self.steps.undo(|step| step.apply(&mut self.sheet, others))
    }

    pub(super) fn redo(&mut self, others: &mut Transaction) -> Result<(), Refusal> {
        (self.typed, self.displaced) = (None, None);
        self.steps.redo(|step| step.apply(&mut self.sheet, others))
    }
}
