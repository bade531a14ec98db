//! What each of the scorekeeper's actions does.

use std::rc::Rc;

use recreo::bowling::{Attendance, BallError, BowlerId, Entry, Format, Game, Series};

use super::editor::{Change, Editor, complete};
use super::{Answer, Arrival, Draft, Preferences, Scorekeeper, Setup};
use crate::games::bowling::card::{ActionContext, Delivery, Details, Refusal, SeriesCard, SeriesRecord};
use crate::games::bowling::records::{History, Place};
use crate::state::value::check_length;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// For a bowler who was picked, or else for whoever is up.
    Bowl(Option<BowlerId>, Delivery),
    Correct {
        bowler: BowlerId,
        old: Rc<Game>,
        new: Rc<Game>,
    },
    Skip(BowlerId),
    SetUp(Setup),
    /// The same, in a new series that leaves the earlier games as they are.
    SetUpNewSeries(Setup),
    Detail(Details),
    /// The text box, after a change to part of it.
    Type(String),
    /// The text box, after one key has taken the place of all its text.
    TypeOver(String),
    Paste(Rc<Arrival>),
    /// With an answer, if the draft's question has been asked.
    ApplyDraft(Option<Answer>),
    Example(&'static str),
    /// Puts the card in the history.
    Keep,
    NextGame,
    NewSeries,
    Restart,
    Open(Place),
    Undo,
    Redo,
}

/// All that an action reads and changes.
pub(super) struct ActionRunner<'a> {
    pub keeper: &'a mut Scorekeeper,
    pub history: &'a mut History,
    pub context: ActionContext,
    pub preferences: Preferences,
}

impl ActionRunner<'_> {
    pub fn run(&mut self, action: Action) -> Result<(), Refusal> {
        self.keeper.last_ball = None;
        match action {
            Action::Type(text) if !text.trim().is_empty() => self.type_text(text),
            Action::Type(text) | Action::TypeOver(text) => {
                let blank = self.new_series(self.card().format_for_text());
                self.start_draft(text, blank)
            }
            Action::Paste(arrival) => {
                let mut series = arrival.series.clone();
                if !arrival.has_own_terms {
                    let blank = self.new_series(series.format);
                    (series.rule, series.absent_less) = (blank.rule, blank.absent_less);
                    let before = SeriesCard::unstored(SeriesRecord::new(blank));
                    complete(&mut series, &before, self.history, self.context.today);
                }
                self.start_draft(arrival.text.clone(), series)
            }
            Action::ApplyDraft(answer) => self.apply_draft(answer),
            action => {
                // What can't be applied gives way to the card's own text, but a question has to be answered.
                self.apply_draft(None)?;
                let waiting = self.keeper.draft.take().map(|draft| draft.review(&self.card()));
                match action {
                    Action::Undo if waiting.is_some() => Ok(()),
                    Action::Undo | Action::Redo => self.step(action),
                    Action::Restart | Action::Example(_) => self.undoably(|it| it.act(action)),
                    _ if waiting.is_some_and(|review| review.question.is_some()) => Err(Refusal::DraftWaits),
                    _ => self.undoably(|it| it.act(action)),
                }
            }
        }
    }

    fn act(&mut self, action: Action) -> Result<(), Refusal> {
        let card = self.card();
        match action {
            Action::Bowl(picked, delivery) => {
                let up = picked.or(self.keeper.saved(self.history).turn().map(|line| line.bowler));
                let bowler = up.ok_or(Refusal::Ball(BallError::GameOver))?;
                self.keeper.current.holder = Some(bowler);
                self.editor().edit(Change::Score, |series, index, _| {
                    delivery.bowl(series.cards[index].line_mut(bowler).ok_or(Refusal::Outdated)?)
                })?;
                (self.keeper.last_ball, self.keeper.displaced) = (Some(bowler), None);
            }
            Action::Correct { bowler, old, new } => {
                self.editor().edit(Change::Other, |series, index, _| {
                    let line =
                        series.cards[index].line_mut(bowler).filter(|line| line.entry.game() == Some(&old));
                    line.map(|line| line.entry = Entry::Balls(Game::clone(&new))).ok_or(Refusal::Outdated)
                })?
            }
            Action::Skip(bowler) => self.editor().edit(Change::Other, |series, index, _| {
                let line = series.cards[index].line_mut(bowler);
                line.map(|line| line.attendance = Attendance::Skipped).ok_or(Refusal::Outdated)
            })?,
            Action::SetUp(setup) => {
                // A change to the line-up must not take the turn from someone between two balls.
                self.keeper.current.holder = self.keeper.saved(self.history).turn().map(|line| line.bowler);
                self.editor().edit(Change::Other, |series, index, ids| setup.apply(series, index, ids))?;
            }
            Action::SetUpNewSeries(setup) => {
                self.editor().start_series()?;
                self.act(Action::SetUp(setup))?;
            }
            Action::Detail(details) => {
                let today = self.context.today;
                self.editor().edit(Change::Score, |series, index, _| details.apply(series, index, today))?;
            }
            Action::Example(line) => {
                let blank = self.record(SeriesRecord::blank(Format::Standard).series);
                let draft = Draft { text: line.into(), new_series: Some(blank.into()), ..Draft::default() };
                self.open_draft(&draft, true)?;
            }
            Action::Keep => {
                let mut record = SeriesRecord::clone(&card.record);
                record.set_counted(true);
                self.keeper.current.put(record, self.history);
                let card = self.card();
                self.editor().keep(&card);
            }
            Action::NextGame => self.leave(|editor| editor.next_game())?,
            Action::NewSeries => self.leave(|editor| editor.start_series())?,
            Action::Restart => {
                let blank = SeriesCard::unstored(self.record(self.new_series(Format::Standard)));
                self.leave(|editor| editor.open(&blank, false));
            }
            Action::Open(place) => {
                // Here a game of the lane could be corrected.
                let card = self.history.card(place).filter(|card| card.record.lane.is_none());
                card.map(|card| self.leave(|editor| editor.open(&card, false))).ok_or(Refusal::Outdated)?;
            }
            _ => {}
        }
        Ok(())
    }

    fn type_text(&mut self, text: String) -> Result<(), Refusal> {
        check_length(&text).map_err(Refusal::Value)?;
        let open = self.card();
        self.keeper.draft = Some(match self.keeper.draft.take() {
            Some(draft) => draft.with_text(text, &open),
            None => Draft { text, seed: self.context.ids.draw(), ..Draft::default() },
        });
        Ok(())
    }

    fn start_draft(&mut self, text: String, series: Series) -> Result<(), Refusal> {
        check_length(&text).map_err(Refusal::Value)?;
        let new_series = Some(self.record(series).into());
        self.keeper.draft = Some(Draft { text, last_good: None, new_series, seed: self.context.ids.draw() });
        Ok(())
    }

    fn apply_draft(&mut self, answer: Option<Answer>) -> Result<(), Refusal> {
        let Some(draft) = self.keeper.draft.take().filter(|_| answer != Some(Answer::Discard)) else {
            return Ok(());
        };
        let open = self.card();
        let review = draft.review(&open);
        if draft.new_series.is_some() && draft.series(&draft.base(&open), Answer::Correct).is_some() {
            // The lines that can be read are the new card. The others stay, as a correction of it.
            self.undoably(|it| it.open_draft(&draft, false))?;
            self.keeper.draft =
                review.has_errors().then_some(Draft { new_series: None, last_good: None, ..draft });
        } else if review.has_errors() || review.question.is_some() && answer.is_none() {
            self.keeper.draft = Some(draft);
        } else if answer == Some(Answer::KeepBoth) {
            let copy = self.record(open.series().with_cards(vec![open.card().clone()]));
            self.undoably(|it| it.open_draft(&Draft { new_series: Some(copy.into()), ..draft }, false))?;
        } else {
            self.undoably(|it| it.fill_in(&draft, answer.unwrap_or(Answer::Correct)))?;
        }
        Ok(())
    }

    /// Opens the new card of `draft`, and remembers the way back to the last card of the history that was open.
    fn open_draft(&mut self, draft: &Draft, is_borrowed: bool) -> Result<(), Refusal> {
        let open = self.card();
        let displaced = Place::of(&open).or(self.keeper.displaced);
        self.editor().open(&draft.base(&open), is_borrowed);
        self.fill_in(draft, Answer::Correct)?;
        self.keeper.displaced = displaced.filter(|&place| Some(place) != Place::of(&self.card()));
        Ok(())
    }

    fn fill_in(&mut self, draft: &Draft, answer: Answer) -> Result<(), Refusal> {
        self.editor().edit(Change::Other, |series, index, _| {
            let base = SeriesCard { index, ..SeriesCard::unstored(SeriesRecord::new(series.clone())) };
            draft.series(&base, answer).map(|typed| *series = typed).ok_or(Refusal::Outdated)
        })
    }

    fn undoably(&mut self, change: impl FnOnce(&mut Self) -> Result<(), Refusal>) -> Result<(), Refusal> {
        let (current, history) = (self.keeper.current.clone(), self.history.clone());
        change(self)?;
        self.keeper.record_step(current, &history, self.history)
    }

    fn step(&mut self, direction: Action) -> Result<(), Refusal> {
        let Scorekeeper { current, steps, displaced, .. } = &mut *self.keeper;
        *displaced = None;
        let put_back = |step: super::Step| Ok(step.put_back(current, self.history));
        if direction == Action::Undo { steps.undo(put_back) } else { steps.redo(put_back) }
    }

    /// Goes to another card by a command, which needs no way back.
    fn leave<T>(&mut self, go: impl FnOnce(&mut Editor) -> T) -> T {
        self.keeper.displaced = None;
        go(&mut self.editor())
    }

    /// A blank card, on the terms that were last chosen.
    fn new_series(&self, format: Format) -> Series {
        let absent_less = self.preferences.absent_less.unwrap_or(Series::ABSENT_LESS);
        Series { rule: self.preferences.rule(), absent_less, ..SeriesRecord::blank(format).series }
    }

    fn record(&self, series: Series) -> SeriesRecord {
        SeriesRecord { last_ball: self.context.now, ..SeriesRecord::new(series) }
    }

    fn card(&self) -> SeriesCard {
        self.keeper.card(self.history)
    }

    fn editor(&mut self) -> Editor<'_> {
        Editor { current: &mut self.keeper.current, history: self.history, context: &mut self.context }
    }
}
