//! The open card, which keypad and text edit alike, and the only way in which any card changes.

use std::collections::HashSet;

use recreo::bowling::{BallError, CardError, Format};
use recreo::input::Name;

use super::save::{self, ScorerSave};
use super::sheet::{Keeping, Sheet};
use super::undo::Step;
use super::{BowlerId, Card, CardId, Delivery, Line, Setup};
use crate::state::format::Migration;
use crate::state::settings::{self, Settings};
use crate::state::value::ValueError;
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
    /// Whose ball the last action was.
    pub(super) last_ball: Option<BowlerId>,
    /// The card that a text or an example took the place of, until the new one is bowled on.
    pub(super) displaced: Option<CardId>,
    /// Until the first action, and in a save of version 1, the handicap rule is that of the settings.
    pub(super) has_own_rule: bool,
    pub(super) steps: UndoStack<Step>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// For a bowler who was picked, or else for whoever is up.
    Bowl(Option<BowlerId>, Delivery),
    /// Puts `deliveries` in the place of the game's ball number `index`.
    Correct {
        bowler: BowlerId,
        index: usize,
        deliveries: Vec<Delivery>,
    },
    Skip(BowlerId),
    SetUp(Setup),
    /// The card's text, after a change to part of it.
    Edit(String),
    /// A text in place of all the old one, which starts a new card.
    Replace(String),
    Example(&'static str),
    /// Puts the card in the history.
    Keep,
    NextGame,
    NewSeries,
    Restart,
    Reopen(CardId),
    Delete(CardId),
    Undo,
    Redo,
}

/// The model has no clock, so each action brings the time, in milliseconds since 1970.
#[derive(Clone, Debug)]
pub struct TimedAction<A = Action> {
    pub action: A,
    pub now: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Ball(BallError),
    SpareOnFirstBall,
    Card(CardError),
    /// A name or a text is too long.
    Value(ValueError),
    Average(ValueError),
    Basis(ValueError),
    Percent(ValueError),
    HistoryFull,
    ImportTooLong,
    TooManyGames,
    TooManyUnread,
    /// The action was meant for a card that has changed since, in another tab.
    Outdated,
}

impl Model for Scorer {
    const NAME: &str = "bowling";
    const MIGRATIONS: &[Migration] = save::SCORER_MIGRATIONS;
    type Action = TimedAction;
    type Refusal = Refusal;
    type Save = ScorerSave;

    fn apply(
        &mut self,
        TimedAction { action, now }: TimedAction,
        others: &mut Transaction,
    ) -> Result<(), Refusal> {
        self.settle(others)?;
        if self.card().id == CardId::default() {
            let (id, card) = (self.new_id(now, others), &mut self.sheet.card);
            (card.id, card.series, card.date) = (id, id, now);
        }
        let before = self.card().clone();
        self.last_ball = None;
        self.act(action, now, others)?;
        if self.card().id == before.id && *self.card() != before {
            self.sheet.card.note_change(now);
        }
        Ok(())
    }

    fn to_save(&self) -> ScorerSave {
        ScorerSave::of(self)
    }

    fn replay(save: ScorerSave) -> Option<Self> {
        save.replay()
    }

    fn is_in_progress(&self) -> bool {
        !self.card().is_decided() && !self.card().is_fresh()
    }

    fn replace(&mut self, other: Self, others: &mut Transaction) -> Result<(), Refusal> {
        self.give_way_to(other, others)
    }

    fn merge_from(&mut self, other: &Self, others: &mut Transaction) -> Result<(), Refusal> {
        self.take_card_of(other, others)
    }
}

impl Scorer {
    pub fn card(&self) -> &Card {
        &self.sheet.card
    }

    pub fn text(&self) -> String {
        let stale = || self.sheet.stale.as_ref().map(|stale| stale.text.to_string());
        self.typed.clone().or_else(stale).unwrap_or_else(|| self.card().text())
    }

    /// Whether the card is the last good one, and not what the text now says.
    pub fn is_stale(&self) -> bool {
        self.sheet.stale.is_some()
    }

    pub fn is_in_history(&self) -> bool {
        self.sheet.is_in_history()
    }

    /// Whether a command, and not typing, led to a card that is still untouched.
    pub fn is_at_next_game(&self) -> bool {
        self.card().is_blank() && !self.is_in_history() && self.can_undo() && self.typed.is_none()
    }

    /// Whose ball it is.
    pub fn turn(&self) -> Option<&Line> {
        self.sheet.turn()
    }

    /// The line whose ball was the last action.
    pub fn last_bowled(&self) -> Option<&Line> {
        self.card().line(self.last_ball?).map(|(_, line)| line)
    }

    /// Those on the card, and then those who are joining for the next game.
    pub fn everyone(&self) -> impl Iterator<Item = &Line> + Clone {
        self.sheet.everyone()
    }

    /// Everyone's teams, in order of first appearance.
    pub fn teams(&self) -> Vec<Name> {
        let mut seen = HashSet::new();
        let firsts = self.everyone().filter(|line| line.has_team() && seen.insert(line.team.key()));
        firsts.map(|line| line.team.clone()).collect()
    }

    pub fn displaced(&self) -> Option<CardId> {
        self.displaced
    }

    fn act(&mut self, action: Action, now: u64, others: &mut Transaction) -> Result<(), Refusal> {
        match action {
            Action::Bowl(picked, delivery) => {
                // So that undo gives the ball back to a bowler who was picked.
                self.sheet.holder = picked.or(self.sheet.holder);
                self.last_ball = Some(self.edit(now, others, |sheet| sheet.bowl(picked, delivery))?);
                self.displaced = None;
                Ok(())
            }
            Action::Correct { bowler, index, deliveries } => {
                self.edit(now, others, |sheet| sheet.correct(bowler, index, &deliveries))
            }
            Action::Skip(id) => {
                self.edit(now, others, |sheet| sheet.card.line_mut(id).map(|line| line.bowler.skipped = true))
            }
            Action::SetUp(setup) => self.set_up(setup, now, others),
            Action::Edit(text) => self.edit_text(text, now, others),
            Action::Replace(text) => self.replace_text(text, now, others),
            Action::Example(line) => {
                let blank = Card::new(self.new_id(now, others), Format::Standard, None);
                self.displace_with(Sheet::new(blank, Keeping::OnRequest).retyped(line, &[], now), others)
            }
            Action::Keep => self.keep(now, others),
            Action::NextGame => self.next_game(now, others),
            Action::NewSeries => self.new_series(now, others),
            Action::Restart => self.open(self.blank_sheet(Format::Standard, now, others), others),
            Action::Reopen(id) => self.reopen(id, others),
            Action::Delete(id) => self.delete(id, now, others),
            Action::Undo => self.undo(others),
            Action::Redo => self.redo(others),
        }
    }

    fn set_up(&mut self, setup: Setup, now: u64, others: &mut Transaction) -> Result<(), Refusal> {
        let rule = self.card().rule;
        self.edit(now, others, |sheet| sheet.set_up(setup, now))?;
        if self.card().rule != rule {
            let Ok(()) = others.apply::<Settings>(settings::Action::UseHandicap(self.card().rule));
        }
        Ok(())
    }
}
