//! The open card, which keypad and text edit alike.

use recreo::bowling::{Ball, BallError, Bowler, Card, CardError, Correction, Game};

use super::save::{self, ScorerSave};
use super::sheet::Sheet;
use super::undo::Step;
use super::{BowlerId, FiledCard, History, HistoryAction, read_score};
use crate::state::format::Migration;
use crate::state::value::{ValueError, read_name};
use crate::state::{Model, Transaction, UndoStack};

pub const EXAMPLES: [&str; 4] = [
    "X|X|X|X|X|X|X|X|X|X||XX",
    "9-|9-|9-|9-|9-|9-|9-|9-|9-|9-||",
    "5/|5/|5/|5/|5/|5/|5/|5/|5/|5/||5",
    "X|7/|9-|X|-8|8/|-6|X|X|X||81",
];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scorer {
    pub(super) sheet: Sheet,
    /// The text exactly as typed, until something else changes the card.
    pub(super) typed: Option<String>,
    /// The place on the card of the bowler whom the user chose, or who is in the middle of a frame.
    pub(super) picked: Option<usize>,
    pub(super) steps: UndoStack<Step>,
}

/// Names and averages are as typed.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// For whoever is up.
    Bowl(Ball),
    /// Puts `balls` in the place of the game's ball number `index`.
    Correct {
        bowler: BowlerId,
        index: usize,
        balls: Vec<Ball>,
    },
    Pick(BowlerId),
    Skip(BowlerId),
    Type(String),
    Example(&'static str),
    Add(String),
    Rename(BowlerId, String),
    SetAverage(BowlerId, String),
    Move(BowlerId, Direction),
    Remove(BowlerId),
    NextGame,
    Restart,
    /// Opens the history's card that was begun at this time.
    Reopen(u64),
    Undo,
    Redo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
}

/// The model has no clock, so each action brings the time, in milliseconds since 1970.
#[derive(Clone, Debug)]
pub struct TimedAction {
    pub action: Action,
    pub now: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Ball(BallError),
    Card(CardError),
    /// A name or a text is too long.
    Value(ValueError),
    Average(ValueError),
    HistoryFull,
    /// The action was meant for a card that has changed since, in another tab.
    Outdated,
}

impl Model for Scorer {
    const NAME: &str = "bowling";
    const MIGRATIONS: &[Migration] = save::MIGRATIONS;
    type Action = TimedAction;
    type Refusal = Refusal;
    type Save = ScorerSave;

    fn apply(
        &mut self,
        TimedAction { action, now }: TimedAction,
        others: &mut Transaction,
    ) -> Result<(), Refusal> {
        match action {
            Action::Bowl(ball) => self.bowl(ball, now, others)?,
            Action::Correct { bowler, index, balls } => self.correct(bowler, index, &balls)?,
            Action::Pick(id) => self.picked = Some(self.sheet.index_of(id)?),
            Action::Skip(id) => self.edit_bowler(id, |bowler| bowler.skipped = true)?,
            Action::Type(text) => self.retype(text, now, others)?,
            Action::Example(line) => {
                self.file_unless_example(others)?;
                self.open(
                    Sheet { is_example: true, ..self.sheet.successor_for_text(line, now) },
                    now,
                    others,
                );
            }
            Action::Add(name) => {
                let bowler = Bowler::new(read_name(&name).map_err(Refusal::Value)?, Game::default());
                let newcomer = self.sheet.new_ids(now).zip([bowler]);
                self.edit_bowlers(|bowlers| bowlers.extend(newcomer))?;
            }
            Action::Rename(id, name) => {
                let name = read_name(&name).map_err(Refusal::Value)?;
                self.edit_bowler(id, |bowler| bowler.name = name)?;
            }
            Action::SetAverage(id, text) => {
                let average = (!text.trim().is_empty()).then(|| read_score(&text));
                let average = average.transpose().map_err(Refusal::Average)?;
                self.edit_bowler(id, |bowler| bowler.average = average)?;
            }
            Action::Move(id, direction) => self.move_bowler(id, direction)?,
            Action::Remove(id) => {
                let index = self.sheet.index_of(id)?;
                self.edit_bowlers(|bowlers| _ = bowlers.remove(index))?;
            }
            Action::NextGame => {
                self.file(others)?;
                self.open(Sheet::new(self.card().next_game(), self.sheet.ids.clone()), now, others);
            }
            Action::Restart => {
                self.file(others)?;
                self.open(self.sheet.successor(Card::default(), now), now, others);
            }
            Action::Reopen(started) => {
                let card = others.get::<History>().card(started).ok_or(Refusal::Outdated)?.card.clone();
                self.file_unless_example(others)?;
                self.open(self.sheet.successor(card, now), now, others);
                self.sheet.started = started;
            }
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
        }
        Ok(())
    }

    fn to_save(&self) -> ScorerSave {
        ScorerSave::of(self)
    }

    fn replay(save: ScorerSave) -> Option<Self> {
        save.replay()
    }

    /// A finished card is not lost, since it goes to the history. Its series is.
    fn is_in_progress(&self) -> bool {
        let card = self.card();
        let has_series = card.bowlers().iter().any(|bowler| !bowler.earlier.is_empty());
        has_series || !card.is_finished() && *card != Card::default()
    }

    fn replace(&mut self, other: Self, others: &mut Transaction) -> Result<(), Refusal> {
        if self.as_filed() != other.as_filed() {
            self.file(others)?;
        }
        *self = other;
        Ok(())
    }
}

impl Scorer {
    /// The card for a link's text, which may come to replace this one.
    pub fn for_link(&self, text: &str, now: u64, history: &History) -> Self {
        let started = self.next_start(now, history);
        let sheet = Sheet { started, ..self.sheet.successor_for_text(text, now) };
        Self { sheet, typed: Some(text.into()), ..Self::default() }
    }

    /// The same card with `bowler` picked. On a link's card that is no move, so it is not saved.
    pub fn with_picked(&self, bowler: BowlerId) -> Self {
        Self { picked: self.sheet.index_of(bowler).ok(), ..self.clone() }
    }

    pub fn card(&self) -> &Card {
        &self.sheet.card
    }

    pub fn bowlers(&self) -> impl Iterator<Item = (BowlerId, &Bowler)> {
        self.sheet.bowlers()
    }

    /// The bowler's place on the card, from 0, and their line.
    pub fn bowler(&self, id: BowlerId) -> Option<(usize, &Bowler)> {
        self.sheet.index_of(id).ok().map(|index| (index, &self.card().bowlers()[index]))
    }

    pub fn is_group(&self) -> bool {
        self.card().bowlers().len() > 1
    }

    pub fn text(&self) -> String {
        self.typed.clone().unwrap_or_else(|| self.sheet.text())
    }

    /// Whether the card is the last good one, and not what the text now says.
    pub fn is_stale(&self) -> bool {
        self.sheet.is_stale
    }

    /// Whom the keypad plays for.
    pub fn turn(&self) -> Option<BowlerId> {
        self.turn_index().map(|index| self.sheet.ids[index])
    }

    /// Whose card is shown in full on a phone.
    pub fn in_view(&self) -> BowlerId {
        self.sheet.ids[self.picked.or_else(|| self.card().turn()).unwrap_or(0)]
    }

    fn turn_index(&self) -> Option<usize> {
        let has_balls_left = |&index: &usize| !self.card().bowlers()[index].game.is_finished();
        self.picked.filter(has_balls_left).or_else(|| self.card().turn())
    }

    fn bowl(&mut self, ball: Ball, now: u64, others: &Transaction) -> Result<(), Refusal> {
        let index = self.turn_index().ok_or(Refusal::Ball(BallError::GameOver))?;
        let mut game = self.card().bowlers()[index].game.clone();
        let frame = game.lane().frame();
        game.bowl(ball).map_err(Refusal::Ball)?;
        let frame_goes_on = game.lane().frame() == frame;
        let begins_card = self.card().is_blank();
        self.set_game(index, game)?;
        if begins_card {
            self.stamp(now, others);
        }
        self.picked = frame_goes_on.then_some(index);
        Ok(())
    }

    fn correct(&mut self, id: BowlerId, ball: usize, balls: &[Ball]) -> Result<(), Refusal> {
        let index = self.sheet.index_of(id)?;
        let Ok(Correction::Done(game)) = self.card().bowlers()[index].game.correct(ball, balls) else {
            return Err(Refusal::Outdated);
        };
        // A bowler who was picked only to be corrected stays picked only if their frame is unfinished.
        let picked = self.picked.filter(|&picked| self.card().bowlers()[picked].game.lane().ball() > 0);
        self.set_game(index, game)?;
        self.picked = picked;
        Ok(())
    }

    fn set_game(&mut self, index: usize, game: Game) -> Result<(), Refusal> {
        if self.sheet.is_stale || self.sheet.is_example || self.card().bowlers()[index].skipped {
            // More than the game changes, so the undo step has to be the whole sheet.
            return self
                .edit_bowler(self.sheet.ids[index], |bowler| (bowler.game, bowler.skipped) = (game, false));
        }
        self.change(Step::Game(index, game));
        Ok(())
    }

    fn move_bowler(&mut self, id: BowlerId, direction: Direction) -> Result<(), Refusal> {
        let index = self.sheet.index_of(id)?;
        let neighbour = match direction {
            Direction::Up => index.checked_sub(1),
            Direction::Down => Some(index + 1).filter(|&below| below < self.sheet.ids.len()),
        };
        let neighbour = neighbour.ok_or(Refusal::Outdated)?;
        self.edit_bowlers(|bowlers| bowlers.swap(index, neighbour))
    }

    fn edit_bowler(&mut self, id: BowlerId, edit: impl FnOnce(&mut Bowler)) -> Result<(), Refusal> {
        let index = self.sheet.index_of(id)?;
        self.edit_bowlers(|bowlers| edit(&mut bowlers[index].1))
    }

    fn edit_bowlers(&mut self, edit: impl FnOnce(&mut Vec<(BowlerId, Bowler)>)) -> Result<(), Refusal> {
        let mut bowlers = self.bowlers().map(|(id, bowler)| (id, bowler.clone())).collect();
        edit(&mut bowlers);
        self.change(Step::Sheet(self.sheet.with_bowlers(bowlers)?.into()));
        self.picked = None;
        Ok(())
    }

    /// Puts a new card in place of this one.
    pub(super) fn open(&mut self, sheet: Sheet, now: u64, others: &Transaction) {
        let started = self.next_start(now, &others.get());
        self.change(Step::Sheet(Sheet { started, ..sheet }.into()));
        self.picked = None;
    }

    /// Marks the card as begun now.
    pub(super) fn stamp(&mut self, now: u64, others: &Transaction) {
        self.sheet.started = self.next_start(now, &others.get());
    }

    /// A time for a card that is later than that of any other, since the time is its identity.
    fn next_start(&self, now: u64, history: &History) -> u64 {
        history.unused_time(now).max(self.sheet.started + 1)
    }

    fn as_filed(&self) -> Option<FiledCard> {
        FiledCard::of(self.sheet.started, self.card())
    }

    /// Adds the card to the history, if anyone on it has finished.
    fn file(&self, others: &mut Transaction) -> Result<(), Refusal> {
        self.as_filed().map_or(Ok(()), |card| others.apply::<History>(HistoryAction::File(card)))
    }

    /// Nobody bowled an example, so one that is merely browsed past stays out of the history.
    pub(super) fn file_unless_example(&self, others: &mut Transaction) -> Result<(), Refusal> {
        if self.sheet.is_example { Ok(()) } else { self.file(others) }
    }
}
