//! The scorekeeper: a card that keypad and text edit alike, with undo and redo.

mod history;
mod record;
mod sheet;
mod typing;
mod undo;

pub use history::{FiledCard, History, MAX_GAMES};
use recreo::bowling::{Ball, BallError, Bowler, Card, CardError, Correction, Game};
use recreo::input::Name;
use sheet::Sheet;
use undo::Swap;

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
}
