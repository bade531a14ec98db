//! The scorekeeper: a card that keypad and text edit alike, with undo and redo.

mod history;
mod record;
mod sheet;

use std::rc::Rc;

pub use history::{FiledCard, History, MAX_GAMES};
use recreo::bowling::{Ball, BallError, Bowler, Card, CardError, Correction, Game};
use recreo::input::{Name, is_too_long};
use sheet::Sheet;

use super::remember;

pub const EXAMPLES: [&str; 4] = [
    "X|X|X|X|X|X|X|X|X|X||XX",
    "9-|9-|9-|9-|9-|9-|9-|9-|9-|9-||",
    "5/|5/|5/|5/|5/|5/|5/|5/|5/|5/||5",
    "X|7/|9-|X|-8|8/|-6|X|X|X||81",
];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scorer {
    sheet: Sheet,
    /// The text exactly as typed, until something else changes the card.
    typed: Option<String>,
    picked: Option<usize>,
    undo: Vec<Swap>,
    redo: Vec<Swap>,
}

/// What to put back to undo a step. Putting it back yields the swap that redoes the step.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Swap {
    Game(usize, Game),
    Sheet(Rc<Sheet>),
}

#[derive(Clone, Debug)]
pub enum Action {
    Bowl(Ball),
    Correct {
        bowler: usize,
        index: usize,
        balls: Vec<Ball>,
    },
    Pick(usize),
    Skip(usize),
    Type(String),
    Example(&'static str),
    Add(Name),
    Rename(usize, Name),
    SetAverage(usize, Option<u16>),
    /// Changes the places of this bowler and the next.
    MoveDown(usize),
    Remove(usize),
    NextGame,
    Restart,
    Reopen(FiledCard),
    Undo,
    Redo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Ball(BallError),
    Card(CardError),
    TextTooLong,
    HistoryFull,
    /// The action was meant for a card that has changed since, in another tab.
    Outdated,
}

impl Scorer {
    /// The card for a link's text.
    pub fn from_text(text: &str, now: u64) -> Self {
        let sheet = Sheet { started: now, ..Sheet::default().retyped(text, &[]) };
        Self { sheet, typed: Some(text.into()), ..Self::default() }
    }

    pub fn card(&self) -> &Card {
        &self.sheet.card
    }

    pub fn text(&self) -> String {
        self.typed.clone().unwrap_or_else(|| self.sheet.text())
    }

    /// Whether the card is the last good one, and not what the text now says.
    pub fn is_stale(&self) -> bool {
        self.sheet.is_stale
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// Whom the keypad plays for.
    pub fn turn(&self) -> Option<usize> {
        let has_balls_left =
            |&index: &usize| self.card().bowlers().get(index).is_some_and(|b| !b.game.is_finished());
        self.picked.filter(has_balls_left).or_else(|| self.card().turn())
    }

    /// Whose card is shown in full on a phone.
    pub fn in_view(&self) -> usize {
        self.picked.or_else(|| self.card().turn()).unwrap_or(0)
    }

    /// Whose game the last step changed, if it changed just one.
    pub fn last_to_bowl(&self) -> Option<usize> {
        match self.undo.last()? {
            Swap::Game(bowler, _) => Some(*bowler).filter(|&bowler| bowler < self.card().bowlers().len()),
            Swap::Sheet(_) => None,
        }
    }

    /// The card as the history would keep it, if anyone on it has finished.
    pub fn retired(&self) -> Option<FiledCard> {
        FiledCard::of(self.sheet.started, self.card())
    }

    /// Applies `action` at time `now`, and gives the card that it sends to the history, if any.
    pub fn apply(&mut self, action: Action, now: u64) -> Result<Option<FiledCard>, Refusal> {
        let mut bowlers = self.card().bowlers().to_vec();
        let count = bowlers.len();
        let existing = |index: usize| if index < count { Ok(index) } else { Err(Refusal::Outdated) };
        match action {
            Action::Bowl(ball) => return self.bowl(ball, now).map(|()| None),
            Action::Correct { bowler, index, balls } => {
                let Ok(Correction::Done(game)) = bowlers[existing(bowler)?].game.correct(index, &balls)
                else {
                    return Err(Refusal::Outdated);
                };
                // Someone whose card was opened only to mend it hands the keypad back.
                self.picked = self.picked.filter(|&picked| bowlers[picked].game.lane().ball() > 0);
                self.set_game(bowler, game);
                return Ok(None);
            }
            Action::Pick(index) => {
                self.picked = Some(existing(index)?);
                return Ok(None);
            }
            Action::Undo | Action::Redo => {
                self.step_back(matches!(action, Action::Redo));
                return Ok(None);
            }
            Action::Type(text) => return self.retype(text, now),
            Action::Example(line) => {
                let sheet = Sheet { is_example: true, ..Sheet::default().retyped(line, &[]) };
                return Ok(self.replace_unless_example(sheet, now));
            }
            Action::NextGame => return Ok(self.replace(Sheet::of(self.card().next_game()), now)),
            Action::Restart => return Ok(self.replace(Sheet::default(), now)),
            Action::Reopen(filed) => {
                let retired = self.replace_unless_example(Sheet::of(filed.card), now);
                self.sheet.started = filed.started;
                return Ok(retired);
            }
            Action::Skip(index) => bowlers[existing(index)?].skipped = true,
            Action::Add(name) => bowlers.push(Bowler::new(name, Game::default())),
            Action::Rename(index, name) => bowlers[existing(index)?].name = name,
            Action::SetAverage(index, average) => bowlers[existing(index)?].average = average,
            Action::MoveDown(index) => bowlers.swap(index, existing(index + 1)?),
            Action::Remove(index) => _ = bowlers.remove(existing(index)?),
        }
        let card = Card::new(bowlers).map_err(Refusal::Card)?;
        self.record(Swap::Sheet(self.sheet.with_card(card).into()));
        self.picked = None;
        Ok(None)
    }

    fn bowl(&mut self, ball: Ball, now: u64) -> Result<(), Refusal> {
        let bowler = self.turn().ok_or(Refusal::Ball(BallError::GameOver))?;
        let mut game = self.card().bowlers()[bowler].game.clone();
        let frame = game.lane().frame();
        game.bowl(ball).map_err(Refusal::Ball)?;
        let frame_goes_on = game.lane().frame() == frame;
        let begins_card = self.card().is_blank();
        self.set_game(bowler, game);
        if begins_card {
            self.stamp(now);
        }
        self.picked = frame_goes_on.then_some(bowler);
        Ok(())
    }

    fn set_game(&mut self, bowler: usize, game: Game) {
        let mut card = self.card().clone();
        let line = &mut card.bowlers_mut()[bowler];
        (line.game, line.skipped) = (game.clone(), false);
        let sheet = self.sheet.with_card(card);
        // The small swap serves when the game is all that changes.
        let is_plain =
            !(self.sheet.is_stale || self.sheet.is_example || self.card().bowlers()[bowler].skipped);
        self.record(if is_plain { Swap::Game(bowler, game) } else { Swap::Sheet(sheet.into()) });
    }

    fn retype(&mut self, text: String, now: u64) -> Result<Option<FiledCard>, Refusal> {
        if is_too_long(&text) {
            return Err(Refusal::TextTooLong);
        }
        let recent = self.undo.iter().rev().take(40).filter_map(|swap| match swap {
            Swap::Sheet(sheet) if sheet.started == self.sheet.started => Some(&sheet.card),
            _ => None,
        });
        let sheet = self.sheet.retyped(&text, &recent.collect::<Vec<_>>());
        let mut retired = None;
        if self.sheet.is_replaced_by(&sheet) {
            retired = self.replace_unless_example(Sheet::default().retyped(&text, &[]), now);
        } else {
            let begins_card = self.card().is_blank();
            // Typing a name, or a slip, is part of the step of the ball before it.
            let goes_on = self.typed.as_deref().is_some_and(|typed| is_one_key_apart(typed, &text))
                && self.sheet.has_same_games(&sheet)
                && self.can_undo();
            if goes_on {
                self.sheet = sheet;
            } else {
                self.record(Swap::Sheet(sheet.into()));
            }
            if begins_card {
                self.stamp(now);
            }
        }
        (self.typed, self.picked) = (Some(text), None);
        Ok(retired)
    }

    /// Puts a new card in place of this one.
    fn replace(&mut self, sheet: Sheet, now: u64) -> Option<FiledCard> {
        let retired = self.retired();
        self.record(Swap::Sheet(Sheet { started: self.sheet.started, ..sheet }.into()));
        self.stamp(now);
        self.picked = None;
        retired
    }

    /// Nobody bowled an example, so one that is merely browsed past stays out of the history.
    fn replace_unless_example(&mut self, sheet: Sheet, now: u64) -> Option<FiledCard> {
        let was_example = self.sheet.is_example;
        self.replace(sheet, now).filter(|_| !was_example)
    }

    /// The time also tells cards apart, so it never repeats.
    fn stamp(&mut self, now: u64) {
        self.sheet.started = now.max(self.sheet.started + 1);
    }

    fn record(&mut self, step: Swap) {
        if let Some(inverse) = self.swap(step) {
            remember(&mut self.undo, inverse);
            self.redo.clear();
        }
    }

    fn step_back(&mut self, is_redo: bool) {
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

fn is_one_key_apart(before: &str, after: &str) -> bool {
    let (short, long) = if before.len() < after.len() { (before, after) } else { (after, before) };
    let same_start: usize =
        short.chars().zip(long.chars()).take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum();
    long[same_start..].chars().skip(1).eq(short[same_start..].chars())
}
