use std::collections::HashSet;
use std::rc::Rc;

use recreo::bowling::{Bowler, Card, PERFECT};
use recreo::input::{Name, is_too_long};
use serde::{Deserialize, Serialize};

use super::{balls, leaves_room};
use crate::games::bowling::model::sheet::{Sheet, UnreadText};
use crate::games::bowling::model::undo::{Step, affordable_steps};
use crate::games::bowling::model::{BowlerId, Scorer};
use crate::state::UndoStack;

#[derive(Serialize, Deserialize)]
pub struct ScorerSave {
    sheet: SheetSave,
    typed: Option<String>,
    picked: Option<usize>,
    undo: Vec<StepSave>,
    redo: Vec<StepSave>,
    /// The unreadable lines of all the sheets above, so that a text which many share is saved once.
    texts: Vec<Rc<String>>,
}

#[derive(Serialize, Deserialize)]
struct SheetSave {
    started: u64,
    bowlers: Vec<BowlerSave>,
    /// Each is the number of bowlers above a text, and its index in `texts`.
    unread: Vec<(usize, usize)>,
    stale: bool,
    example: bool,
}

#[derive(Serialize, Deserialize)]
struct BowlerSave {
    id: BowlerId,
    name: String,
    balls: String,
    earlier: Vec<u16>,
    average: Option<u16>,
    skipped: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StepSave {
    Game(usize, String),
    Sheet(SheetSave),
}

impl ScorerSave {
    pub fn of(scorer: &Scorer) -> Self {
        let mut texts = Vec::new();
        let sheet = SheetSave::of(&scorer.sheet, &mut texts);
        let mut save_all = |steps: &[Step]| steps.iter().map(|step| StepSave::of(step, &mut texts)).collect();
        let (undo, redo) = (save_all(scorer.steps.undo_steps()), save_all(scorer.steps.redo_steps()));
        Self { sheet, typed: scorer.typed.clone(), picked: scorer.picked, undo, redo, texts }
    }

    pub fn replay(self) -> Option<Scorer> {
        let sheet = self.sheet.replay(&self.texts)?;
        let replay_all =
            |steps: &[StepSave]| steps.iter().map(|step| step.replay(&self.texts)).collect::<Option<_>>();
        let mut steps = UndoStack::new(replay_all(&self.undo)?, replay_all(&self.redo)?);
        steps.shorten(affordable_steps);
        let is_sound = self.picked.is_none_or(|index| index < sheet.ids.len())
            && !self.typed.as_deref().is_some_and(is_too_long)
            && !self.texts.iter().any(|text| is_too_long(text));
        is_sound.then_some(Scorer { sheet, typed: self.typed, picked: self.picked, steps })
    }
}

impl StepSave {
    fn of(step: &Step, texts: &mut Vec<Rc<String>>) -> Self {
        match step {
            Step::Game(index, game) => Self::Game(*index, balls::write(game)),
            Step::Sheet(sheet) => Self::Sheet(SheetSave::of(sheet, texts)),
        }
    }

    fn replay(&self, texts: &[Rc<String>]) -> Option<Step> {
        Some(match self {
            Self::Game(index, written) => Step::Game(*index, balls::read(written)?),
            Self::Sheet(sheet) => Step::Sheet(sheet.replay(texts)?.into()),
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
            started: sheet.started,
            bowlers: sheet.bowlers().map(|(id, bowler)| BowlerSave::of(id, bowler)).collect(),
            unread: sheet
                .unread
                .iter()
                .map(|unread| (unread.bowlers_above, index_of(&unread.text)))
                .collect(),
            stale: sheet.is_stale,
            example: sheet.is_example,
        }
    }

    fn replay(&self, texts: &[Rc<String>]) -> Option<Sheet> {
        let card = Card::new(self.bowlers.iter().map(BowlerSave::replay).collect::<Option<_>>()?).ok()?;
        let ids: Vec<_> = self.bowlers.iter().map(|bowler| bowler.id).collect();
        let look_up = |&(bowlers_above, index): &(usize, usize)| {
            Some(UnreadText { bowlers_above, text: texts.get(index)?.clone() })
        };
        let unread: Vec<_> = self.unread.iter().map(look_up).collect::<Option<_>>()?;
        let is_sound = leaves_room(self.started)
            && ids.iter().all(|id| leaves_room(id.0))
            && ids.iter().collect::<HashSet<_>>().len() == ids.len()
            // There is at most one text above each bowler, and one below the last.
            && unread.len() <= Card::MAX_BOWLERS + 1;
        let (started, is_stale, is_example) = (self.started, self.stale, self.example);
        is_sound.then_some(Sheet { card, ids, started, unread, is_stale, is_example })
    }
}

impl BowlerSave {
    fn of(id: BowlerId, bowler: &Bowler) -> Self {
        Self {
            id,
            name: bowler.name.as_str().into(),
            balls: balls::write(&bowler.game),
            earlier: bowler.earlier.clone(),
            average: bowler.average,
            skipped: bowler.skipped,
        }
    }

    fn replay(&self) -> Option<Bowler> {
        let mut bowler = Bowler::new(Name::new(&self.name).ok()?, balls::read(&self.balls)?);
        (bowler.earlier, bowler.average, bowler.skipped) = (self.earlier.clone(), self.average, self.skipped);
        self.earlier.iter().chain(&self.average).all(|&score| score <= PERFECT).then_some(bowler)
    }
}
