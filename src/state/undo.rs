use serde::{Deserialize, Serialize};

/// The steps that can be undone, and those that were. A step says what to put back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UndoStack<Step> {
    undo: Vec<Step>,
    redo: Vec<Step>,
}

const MAX_STEPS: usize = 300;

impl<Step> Default for UndoStack<Step> {
    fn default() -> Self {
        Self { undo: Vec::new(), redo: Vec::new() }
    }
}

impl<Step> UndoStack<Step> {
    /// Each list ends with the step that comes next. Steps past the limit are dropped.
    pub fn new(mut undo: Vec<Step>, mut redo: Vec<Step>) -> Self {
        keep_last(&mut undo, MAX_STEPS);
        keep_last(&mut redo, MAX_STEPS - undo.len());
        Self { undo, redo }
    }

    pub fn undo_steps(&self) -> &[Step] {
        &self.undo
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// Adds the step that undoes a new change.
    pub fn record(&mut self, step: Step) {
        self.undo.push(step);
        keep_last(&mut self.undo, MAX_STEPS);
        self.redo.clear();
    }

    /// `put_back` applies a step, and returns the step that reverses it.
    pub fn undo<E>(&mut self, put_back: impl FnOnce(Step) -> Result<Step, E>) -> Result<(), E> {
        self.redo.extend(self.undo.pop().map(put_back).transpose()?);
        Ok(())
    }

    /// Like [`UndoStack::undo`], in the other direction.
    pub fn redo<E>(&mut self, put_back: impl FnOnce(Step) -> Result<Step, E>) -> Result<(), E> {
        self.undo.extend(self.redo.pop().map(put_back).transpose()?);
        Ok(())
    }

    /// Keeps as many of the nearest steps in each direction as `count` says.
    pub fn shorten(&mut self, count: impl Fn(&[Step]) -> usize) {
        for steps in [&mut self.undo, &mut self.redo] {
            keep_last(steps, count(steps).min(MAX_STEPS));
        }
    }
}

fn keep_last<Step>(steps: &mut Vec<Step>, count: usize) {
    steps.drain(..steps.len().saturating_sub(count));
}
