//! Undo and redo: every change to the card is a swap, which is its own way back.

use std::rc::Rc;

use recreo::bowling::Game;

use super::{Scorer, Sheet};
use crate::old::play::remember;

/// What to put back to undo a step. Putting it back yields the swap that redoes the step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Swap {
    Game(usize, Game),
    Sheet(Rc<Sheet>),
}

impl Scorer {
    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// Whose game the last step changed, if it changed just one.
    pub fn last_to_bowl(&self) -> Option<usize> {
        match self.undo.last()? {
            Swap::Game(bowler, _) => Some(*bowler).filter(|&bowler| bowler < self.card().bowlers().len()),
            Swap::Sheet(_) => None,
        }
    }

    pub(super) fn set_game(&mut self, bowler: usize, game: Game) {
        let mut card = self.card().clone();
        let line = &mut card.bowlers_mut()[bowler];
        (line.game, line.skipped) = (game.clone(), false);
        let sheet = self.sheet.with_card(card);
        // The small swap serves when the game is all that changes.
        let is_plain =
            !(self.sheet.is_stale || self.sheet.is_example || self.card().bowlers()[bowler].skipped);
        self.record(if is_plain { Swap::Game(bowler, game) } else { Swap::Sheet(sheet.into()) });
    }

    pub(super) fn record(&mut self, step: Swap) {
        if let Some(inverse) = self.swap(step) {
            remember(&mut self.undo, inverse);
            self.redo.clear();
        }
    }

    pub(super) fn step_back(&mut self, is_redo: bool) {
        let Some(step) = (if is_redo { self.redo.pop() } else { self.undo.pop() }) else { return };
        self.picked = match &step {
            Swap::Game(bowler, game) if !is_redo || game.lane().ball() > 0 => Some(*bowler),
            _ => None,
        };
        let inverse = self.swap(step);
        self.picked = self.picked.filter(|_| inverse.is_some());
        (if is_redo { &mut self.undo } else { &mut self.redo }).extend(inverse);
    }

    /// `None` if the step is for a bowler who isn't there.
    fn swap(&mut self, step: Swap) -> Option<Swap> {
        self.typed = None;
        Some(match step {
            Swap::Game(bowler, game) => {
                let line = self.sheet.card.bowlers_mut().get_mut(bowler)?;
                Swap::Game(bowler, std::mem::replace(&mut line.game, game))
            }
            Swap::Sheet(sheet) => {
                Swap::Sheet(std::mem::replace(&mut self.sheet, Rc::unwrap_or_clone(sheet)).into())
            }
        })
    }
}
