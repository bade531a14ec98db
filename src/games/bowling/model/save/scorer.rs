use std::rc::Rc;

use recreo::input::is_too_long;
use serde::{Deserialize, Serialize};

use super::card::{CardSave, LineSave};
use super::{balls, is_default};
use crate::games::bowling::model::opening::Outgoing;
use crate::games::bowling::model::sheet::{Keeping, Sheet, StaleText};
use crate::games::bowling::model::undo::{Step, affordable_steps};
use crate::games::bowling::model::{BowlerId, Card, CardId, Scorer};
use crate::state::UndoStack;

#[derive(Serialize, Deserialize)]
pub struct ScorerSave {
    sheet: SheetSave,
    typed: Option<String>,
    last_ball: Option<BowlerId>,
    displaced: Option<CardId>,
    own_rule: bool,
    undo: Vec<StepSave>,
    redo: Vec<StepSave>,
    /// The unreadable lines of all the sheets above, so that a text which many share is saved once.
    texts: Vec<Rc<String>>,
}

#[derive(Serialize, Deserialize)]
struct SheetSave {
    /// Its unreadable texts are indexes in `texts`.
    card: CardSave<usize>,
    keeping: Keeping,
    #[serde(skip_serializing_if = "is_default")]
    holder: Option<BowlerId>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    joining: Vec<LineSave>,
    /// An index in `texts`, and whether that text starts a new card.
    #[serde(skip_serializing_if = "is_default")]
    stale: Option<(usize, bool)>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StepSave {
    Game(usize, String, Option<BowlerId>),
    Sheet(Box<SheetSave>, Outgoing),
}

impl ScorerSave {
    pub fn of(scorer: &Scorer) -> Self {
        let &Scorer { last_ball, displaced, has_own_rule, .. } = scorer;
        let mut texts = Vec::new();
        let sheet = SheetSave::of(&scorer.sheet, &mut texts);
        let mut save_all = |steps: &[Step]| steps.iter().map(|step| StepSave::of(step, &mut texts)).collect();
        let (undo, redo) = (save_all(scorer.steps.undo_steps()), save_all(scorer.steps.redo_steps()));
        Self {
            sheet,
            typed: scorer.typed.clone(),
            last_ball,
            displaced,
            own_rule: has_own_rule,
            undo,
            redo,
            texts,
        }
    }

    pub fn replay(self) -> Option<Scorer> {
        let Self { typed, last_ball, displaced, own_rule, texts, .. } = self;
        let sheet = self.sheet.replay(&texts)?;
        let replay_all =
            |steps: &[StepSave]| steps.iter().map(|step| step.replay(&texts)).collect::<Option<_>>();
        let mut steps = UndoStack::new(replay_all(&self.undo)?, replay_all(&self.redo)?);
        steps.shorten(affordable_steps);
        let is_sound =
            !typed.as_deref().is_some_and(is_too_long) && !texts.iter().any(|text| is_too_long(text));
        is_sound.then_some(Scorer { sheet, typed, last_ball, displaced, has_own_rule: own_rule, steps })
    }
}

impl StepSave {
    fn of(step: &Step, texts: &mut Vec<Rc<String>>) -> Self {
        match step {
            Step::Game(index, game, holder) => Self::Game(*index, balls::write(game), *holder),
            Step::Sheet(sheet, outgoing) => Self::Sheet(SheetSave::of(sheet, texts).into(), *outgoing),
        }
    }

    fn replay(&self, texts: &[Rc<String>]) -> Option<Step> {
        Some(match self {
            Self::Game(index, written, holder) => Step::Game(*index, balls::read(written)?, *holder),
            Self::Sheet(sheet, outgoing) => Step::Sheet(sheet.replay(texts)?.into(), *outgoing),
        })
    }
}

impl SheetSave {
    fn of(sheet: &Sheet, texts: &mut Vec<Rc<String>>) -> Self {
        let mut index_of = |text: &Rc<String>| {
            texts.iter().position(|known| known == text).unwrap_or_else(|| {
                texts.push(text.clone());
                texts.len() - 1
            })
        };
        Self {
            card: CardSave::of(&sheet.card, &mut index_of),
            keeping: sheet.keeping,
            holder: sheet.holder,
            joining: sheet.joining.iter().map(LineSave::of).collect(),
            stale: sheet.stale.as_ref().map(|stale| (index_of(&stale.text), stale.starts_card)),
        }
    }

    fn replay(&self, texts: &[Rc<String>]) -> Option<Sheet> {
        let stale = match self.stale {
            Some((index, starts_card)) => Some(StaleText { text: texts.get(index)?.clone(), starts_card }),
            None => None,
        };
        Some(Sheet {
            card: self.card.replay(|&index| texts.get(index).cloned()).filter(Card::can_be_opened)?,
            keeping: self.keeping,
            holder: self.holder,
            joining: LineSave::replay_all(&self.joining)?,
            stale,
        })
    }
}
