//! The scorekeeper's undo steps.

use std::collections::HashSet;
use std::mem::replace;
use std::rc::Rc;

use recreo::bowling::Game;

use super::Scorer;
use super::sheet::Sheet;

/// How many bytes of unreadable lines the undo steps may hold between them: room for the longest text.
const MAX_UNREAD_BYTES: usize = 100_000;

/// Something to put on the sheet. Doing so gives the step that takes it off again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Step {
    /// The game of the bowler in this place.
    Game(usize, Game),
    Sheet(Rc<Sheet>),
}

impl Step {
    /// `None` if the step is for a bowler who isn't there.
    fn apply(self, sheet: &mut Sheet) -> Option<Self> {
        Some(match self {
            Self::Game(index, game) => {
                Self::Game(index, replace(&mut sheet.card.bowlers_mut().get_mut(index)?.game, game))
            }
            Self::Sheet(next) => Self::Sheet(replace(sheet, Rc::unwrap_or_clone(next)).into()),
        })
    }

    pub(super) fn sheet(&self) -> Option<&Sheet> {
        match self {
            Self::Game(..) => None,
            Self::Sheet(sheet) => Some(sheet),
        }
    }
}

/// How many of the last `steps` fit in [`MAX_UNREAD_BYTES`]. A text that several share counts once.
pub(super) fn affordable_steps(steps: &[Step]) -> usize {
    let (mut counted, mut bytes) = (HashSet::new(), 0);
    let fits = |step: &&Step| {
        let texts = step.sheet().into_iter().flat_map(|sheet| &sheet.unread).map(|unread| &unread.text);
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

    /// The place on the card, and the game, of the bowler whose ball was the last change.
    pub fn last_bowled(&self) -> Option<(usize, &Game)> {
        match *self.steps.undo_steps().last()? {
            Step::Game(index, _) => Some((index, &self.card().bowlers().get(index)?.game)),
            Step::Sheet(_) => None,
        }
    }

    /// Makes a change that can be undone.
    pub(super) fn change(&mut self, step: Step) {
        self.typed = None;
        if let Some(inverse) = step.apply(&mut self.sheet) {
            self.steps.record(inverse);
            self.steps.shorten(affordable_steps);
        }
    }

    /// The keypad goes to the bowler whose ball was taken back.
    pub(super) fn undo(&mut self) {
        self.steps.undo(|step| {
            (self.typed, self.picked) = (None, None);
            let inverse = step.apply(&mut self.sheet)?;
            if let Step::Game(index, _) = inverse {
                self.picked = Some(index);
            }
            Some(inverse)
        });
    }

    /// The keypad stays with the bowler whose ball was put back, until their frame is over.
    pub(super) fn redo(&mut self) {
        self.steps.redo(|step| {
            (self.typed, self.picked) = (None, None);
            let inverse = step.apply(&mut self.sheet)?;
            if let Step::Game(index, _) = inverse {
                self.picked = (self.sheet.card.bowlers()[index].game.lane().ball() > 0).then_some(index);
            }
            Some(inverse)
        });
    }
}
