//! The card in play on the lane. A ball on it is final: there is no undo and no correction.

use recreo::bowling::{Ball, Format, Game, Leave};
use recreo::lane::sizes::full_rack;
use recreo::lane::{Level, Shot};
use serde::{Deserialize, Serialize};

use super::{Entrant, MAX_BOWLERS};
use crate::games::bowling::model::HistoryAction::{Add, Remove};
use crate::games::bowling::model::save::ClosedCardSave;
use crate::games::bowling::model::{
    BowlerId, Card, CardId, ClosedCards, Delivery, Line, Refusal, Scorer, TimedAction,
};
use crate::state::{Model, Transaction};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LaneGame {
    pub(super) card: Card,
    /// The last shot that a person threw. There is none on a first visit.
    last_shot: Option<Shot>,
}

/// The ball that is due: whose it is, and what it faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NextBall {
    pub bowler: BowlerId,
    /// How many balls of their game come before it.
    pub number: usize,
    pub standing: Leave,
    pub has_bumpers: bool,
    pub computer: Option<Level>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// `shot` was thrown as that `ball`, and these pins were `left`.
    Bowl {
        ball: NextBall,
        shot: Shot,
        left: Leave,
    },
    SetUp(Vec<Entrant>),
    /// A new card for the same bowlers.
    Restart,
    Reopen(CardId),
    Delete(CardId),
}

#[derive(Serialize, Deserialize)]
pub struct Save {
    card: ClosedCardSave,
    shot: Option<Shot>,
}

impl Default for LaneGame {
    fn default() -> Self {
        Self { card: Card { is_on_lane: true, ..Card::default() }, last_shot: None }
    }
}

impl Model for LaneGame {
    const NAME: &str = "lane";
    type Action = TimedAction<Action>;
    type Refusal = Refusal;
    type Save = Save;

    fn apply(
        &mut self,
        TimedAction { action, now }: Self::Action,
        others: &mut Transaction,
    ) -> Result<(), Refusal> {
        match action {
            Action::Bowl { ball, shot, left } => self.bowl(ball, shot, left, now, others),
            Action::SetUp(entrants) if self.goes_on_with(&entrants) => self.amend(&entrants, now),
            Action::SetUp(entrants) => self.set_up(&entrants, now, others),
            Action::Restart if self.card.is_blank() => Ok(()),
            Action::Restart => self.open(self.card_for(&self.entrants(), now)?, others),
            Action::Reopen(id) if id == self.card.id => Ok(()),
            Action::Reopen(id) => {
                let card = others
                    .get::<ClosedCards>()
                    .card(id)
                    .filter(|card| card.is_on_lane && card.can_be_opened())
                    .cloned();
                self.open(Card::clone(&*card.ok_or(Refusal::Outdated)?), others)
            }
            Action::Delete(id) => {
                if id == self.card.id {
                    self.card = self.card_for(&self.entrants(), now)?;
                }
                others.apply::<ClosedCards>(Remove(id))
            }
        }
    }

    fn to_save(&self) -> Save {
        Save { card: ClosedCardSave::of(&self.card, Clone::clone), shot: self.last_shot }
    }

    fn replay(Save { card, shot }: Save) -> Option<Self> {
        let card = card.replay(|_| None).filter(|card| card.is_on_lane && card.can_be_opened())?;
        shot.is_none_or(|shot| shot == shot.clamped()).then_some(Self { card, last_shot: shot })
    }

    fn is_in_progress(&self) -> bool {
        !self.card.is_blank() && !self.card.is_decided()
    }

    /// Of two copies of a card the later one stays, so a backup takes no ball back.
    fn replace(&mut self, other: Self, others: &mut Transaction) -> Result<(), Refusal> {
        self.last_shot = other.last_shot.or(self.last_shot);
        self.open(other.card, others)
    }

    fn merge_from(&mut self, other: &Self, others: &mut Transaction) -> Result<(), Refusal> {
        other.close(others)?;
        self.take_closed_copy(others)
    }
}

impl LaneGame {
    pub fn card(&self) -> &Card {
        &self.card
    }

    pub fn last_shot(&self) -> Option<Shot> {
        self.last_shot
    }

    /// It is from its first ball or name. A rematch that nobody has touched has no id yet, and stays out.
    pub fn is_in_history(&self) -> bool {
        self.card.id != CardId::default() && !self.card.is_empty()
    }

    /// `None` once the game is over.
    pub fn next_ball(&self) -> Option<NextBall> {
        let line = self.card.next_in_order()?;
        Some(NextBall {
            bowler: line.id,
            number: line.game().throws().len(),
            standing: standing(line.game())?,
            has_bumpers: line.has_bumpers,
            computer: line.computer,
        })
    }

    /// The place and line of whoever threw `ball`, for as long as it is their latest.
    pub fn line_after(&self, ball: NextBall) -> Option<(usize, &Line)> {
        self.card.line(ball.bowler).filter(|(_, line)| line.game().throws().len() == ball.number + 1)
    }

    fn bowl(
        &mut self,
        ball: NextBall,
        shot: Shot,
        left: Leave,
        now: u64,
        others: &Transaction,
    ) -> Result<(), Refusal> {
        if self.next_ball() != Some(ball) || left.bits() & !ball.standing.bits() != 0 {
            return Err(Refusal::Outdated);
        }
        if self.card.is_blank() {
            self.begin(now, others);
        }
        self.card.line_mut(ball.bowler)?.bowl(Delivery::Leaving(left))?;
        self.card.note_change(now);
        self.last_shot = ball.computer.map_or(Some(shot.clamped()), |_| self.last_shot);
        Ok(())
    }

    fn set_up(&mut self, entrants: &[Entrant], now: u64, others: &mut Transaction) -> Result<(), Refusal> {
        let card = self.card_for(entrants, now)?;
        if self.card.is_blank() {
            self.card.lines = card.lines;
        } else {
            self.open(card, others)?;
        }
        self.begin(now, others);
        self.card.note_change(now);
        Ok(())
    }

    /// Dates a blank card, and gives it an id if it has none.
    fn begin(&mut self, now: u64, others: &Transaction) {
        if self.card.id == CardId::default() {
            let id = CardId::after(now, &others.get(), [others.get::<Scorer>().card()]);
            (self.card.id, self.card.series) = (id, id);
        }
        self.card.date = now;
    }

    fn open(&mut self, card: Card, others: &mut Transaction) -> Result<(), Refusal> {
        // The card that opens leaves the closed ones first, so that a full history has room for the swap.
        let outgoing = Self { card: std::mem::replace(&mut self.card, card), last_shot: None };
        self.take_closed_copy(others)?;
        outgoing.close(others)?;
        // The outgoing card may have been another copy of the same one.
        self.take_closed_copy(others)
    }

    fn close(&self, others: &mut Transaction) -> Result<(), Refusal> {
        if self.is_in_history() { others.apply::<ClosedCards>(Add(self.card.clone().into())) } else { Ok(()) }
    }

    /// Takes this card from among the closed ones, if it is there, and keeps the newer of the two.
    fn take_closed_copy(&mut self, others: &mut Transaction) -> Result<(), Refusal> {
        let closed = others.get::<ClosedCards>().card(self.card.id).filter(|card| card.is_on_lane).cloned();
        let Some(closed) = closed else { return Ok(()) };
        if closed.changed > self.card.changed {
            self.card = Card::clone(&closed);
        }
        others.apply::<ClosedCards>(Remove(closed.id))
    }
}

impl Card {
    /// Whether the lane could have made it, and so could play on from it.
    pub(in crate::games::bowling::model) fn fits_lane(&self) -> bool {
        let knows_its_pins = |line: &Line| standing(line.game()).is_some();
        self.lines().len() <= MAX_BOWLERS
            && self.format() == Format::Standard
            && self.lines().iter().all(knows_its_pins)
    }

    /// The highest finished game that a person bowled on it.
    pub fn best_of_people(&self) -> Option<u16> {
        let counted = self.lines().iter().filter(|line| line.computer.is_none() && line.is_finished());
        counted.map(Line::total).max()
    }
}

impl ClosedCards {
    /// The highest game that a person has bowled on the lane.
    pub fn lane_best(&self) -> Option<u16> {
        self.cards().filter(|card| card.is_on_lane).filter_map(|card| card.best_of_people()).max()
    }
}

/// The pins that the next ball of `game` faces.
fn standing(game: &Game) -> Option<Leave> {
    match game.throws().last().map(|throw| throw.ball) {
        _ if game.lane().is_new_rack() => Some(full_rack()),
        Some(Ball::Leaving(leave)) => Some(leave),
        _ => None,
    }
}
