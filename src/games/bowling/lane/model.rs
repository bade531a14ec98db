use recreo::bowling::{Format, Leave};
use recreo::lane::Shot;
use serde::{Deserialize, Serialize};

use super::lineup::{new_card, seated};
use super::{Entrant, LaneGame, NextBall};
use crate::games::bowling::card::{
    ActionContext, Delivery, Ids, Refusal, SeriesCard, SeriesRecord, WithContext,
};
use crate::games::bowling::records::{History, OpenCard, Place};
use crate::state::{Collection, Model, OnRestore, Transaction};

/// Which card the lane has open. Each of its games is a series of its own.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LaneState {
    pub open: OpenCard,
    /// The last shot that a person threw.
    pub shot: Option<Shot>,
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
    Open(Place),
}

impl Model for LaneState {
    const NAME: &str = "lane-game";
    const ON_RESTORE: OnRestore<Self> = OnRestore::Adopt(Self::adopt);
    type Action = WithContext<Action>;
    type Refusal = Refusal;
    type Save = Self;

    fn apply(&mut self, sent: Self::Action, others: &mut Transaction) -> Result<(), Refusal> {
        let WithContext { action, mut context } = sent;
        others.update(|history: &mut History, _| self.act(action, history, &mut context))
    }

    fn to_save(&self) -> Self {
        self.clone()
    }

    fn replay(save: Self) -> Option<Self> {
        save.shot.is_none_or(|shot| shot == shot.clamped()).then_some(save)
    }
}

impl LaneState {
    pub fn game(&self, history: &History) -> LaneGame {
        let first = || {
            SeriesCard::unstored(SeriesRecord {
                lane: Some(Vec::new()),
                ..SeriesRecord::blank(Format::Standard)
            })
        };
        LaneGame {
            card: self.open.card(history).filter(LaneGame::can_open).unwrap_or_else(first),
            last_shot: self.shot,
            last_throw: None,
        }
    }

    /// Opens a blank card for the same bowlers. It stays out of the history until it is touched.
    pub fn rematch(&mut self, history: &History, ids: &mut Ids) -> Result<(), Refusal> {
        self.open = OpenCard::of(&SeriesCard::unstored(new_card(&self.game(history).entrants(), ids)?));
        Ok(())
    }

    fn act(
        &mut self,
        action: Action,
        history: &mut History,
        context: &mut ActionContext,
    ) -> Result<(), Refusal> {
        let game = self.game(history);
        let (card, mut record) = (&game.card, SeriesRecord::clone(&game.card.record));
        match action {
            Action::Bowl { ball, shot, left } => {
                if game.next_ball() != Some(ball) || left.bits() & !ball.standing.bits() != 0 {
                    return Err(Refusal::Outdated);
                }
                let own = &mut record.series.cards[card.index];
                if own.is_blank() {
                    own.id = context.ids.card();
                    own.date.get_or_insert(context.today);
                }
                Delivery::Leaving(left).bowl(own.line_mut(ball.bowler).ok_or(Refusal::Outdated)?)?;
                self.shot = ball.computer.map_or(Some(shot.clamped()), |_| self.shot);
                self.store(card, record, history, &mut context.ids);
            }
            Action::SetUp(entrants) if game.goes_on_with(&entrants) => {
                self.store(card, seated(record, &entrants)?, history, &mut context.ids);
            }
            Action::Restart if card.card().is_blank() => {}
            Action::SetUp(_) | Action::Restart if !card.card().is_blank() && history.is_full() => {
                return Err(Refusal::HistoryFull);
            }
            Action::Restart => self.rematch(history, &mut context.ids)?,
            Action::SetUp(entrants) => {
                let new = SeriesCard::unstored(new_card(&entrants, &mut context.ids)?);
                if let Some(id) = card.id.filter(|_| record.is_blank()) {
                    history.records_mut().remove(&id);
                }
                self.open = OpenCard::of(&new);
                if new.record.has_name() {
                    self.store(&new, SeriesRecord::clone(&new.record), history, &mut context.ids);
                }
            }
            Action::Open(place) => {
                self.open =
                    OpenCard::of(&history.card(place).filter(LaneGame::can_open).ok_or(Refusal::Outdated)?);
            }
        }
        Ok(())
    }

    /// Puts `record` in the history, in the place of `card`'s series if that is there.
    fn store(&mut self, card: &SeriesCard, record: SeriesRecord, history: &mut History, ids: &mut Ids) {
        let id = record.series.cards[card.index].id;
        let series = card.id.inspect(|&series| history.put(series, record.clone()));
        let series = series.unwrap_or_else(|| history.add_all([(ids.draw(), record)])[0]);
        self.open = OpenCard::Stored(Place { series, card: id });
    }

    /// The backup's card opens, unless a game is in progress here.
    fn adopt(&mut self, backup: &Self, others: &Transaction) {
        let history = others.get::<History>();
        let own = self.game(&history);
        let restored = backup.open.restored_in(&history, &own.card).filter(|_| !own.is_in_progress());
        if let Some(card) = restored.filter(LaneGame::can_open) {
            self.open = OpenCard::of(&card);
        }
        self.shot = self.shot.or(backup.shot);
    }
}
