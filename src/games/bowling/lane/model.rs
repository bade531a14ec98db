use recreo::bowling::{BowlerId, Format, Leave};
use recreo::lane::{Rival, Shot};
use serde::{Deserialize, Serialize};

use super::lineup::seated;
use super::{Ladder, LaneGame, LanePlay, LaneStart, LineUp, NextBall};
use crate::games::bowling::card::{
    ActionContext, Delivery, Ids, LaneSetup, Refusal, SeriesCard, SeriesRecord, WithContext,
};
use crate::games::bowling::records::{History, OpenCard, Place};
use crate::state::{Collection, Model, OnRestore, Store, Transaction};

/// Which card the lane has open, and what has been won there. Each of its games is a series of its own.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LaneState {
    pub open: OpenCard,
    /// The last shot that a person threw.
    pub shot: Option<Shot>,
    #[serde(default)]
    pub ladder: Ladder,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// `shot` was thrown as that `ball`, and these pins were `left`.
    Bowl {
        ball: NextBall,
        shot: Shot,
        left: Leave,
    },
    SetUp(LineUp),
    /// A new card for the same bowlers.
    Restart,
    /// A new card for the same people, and this rival.
    Meet(Rival),
    UseBumpers(BowlerId, bool),
    /// A ball that has been won, or the house's.
    UseBall(Option<Rival>),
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

    fn is_lost_to(&self, _: &Self, store: &Store) -> bool {
        self.game(&store.get()).is_in_progress()
    }

    /// What has been won stays.
    fn replace(&mut self, other: Self, others: &mut Transaction) -> Result<(), Refusal> {
        self.ladder.merge(&other.ladder);
        self.shot = self.shot.or(other.shot);
        others.update(|history: &mut History, _| match other.open {
            OpenCard::Unstored(..) => self.open_new(other.open, history),
            open => {
                self.open = open;
                Ok(())
            }
        })
    }
}

impl LaneState {
    pub fn game(&self, history: &History) -> LaneGame {
        let first = || {
            let lane = Some(LaneSetup::default());
            SeriesCard::unstored(SeriesRecord { lane, ..SeriesRecord::blank(Format::Standard) })
        };
        LaneGame {
            card: self.open.card(history).filter(LaneGame::can_open).unwrap_or_else(first),
            last_shot: self.shot,
            ladder: self.ladder.clone(),
        }
    }

    /// The new card that a link asks for. `None` if the saved one is what it asks for.
    pub fn card_for_link(&self, start: &LaneStart, history: &History, ids: &mut Ids) -> Option<OpenCard> {
        let game = self.game(history);
        let own = game.line_up();
        let asked = match start {
            LaneStart::Again => return None,
            LaneStart::Rival => own.against_rival(self.ladder.next_or_last()),
            LaneStart::Oil(oil) => return blank_card(&own.on_oil(*oil), ids).ok(),
            LaneStart::Challenge(challenge, oil) => own.against_challenge(challenge.clone(), *oil),
        };
        let opponent =
            |line_up: &LineUp| (line_up.strongest_rival(), line_up.challenge.clone(), line_up.oil());
        let is_under_way = game.is_in_progress() && opponent(&asked) == opponent(&own);
        blank_card(&asked, ids).ok().filter(|_| !is_under_way)
    }

    /// Opens a blank card for the same bowlers. It stays out of the history until it is touched.
    pub fn rematch(&mut self, history: &History, ids: &mut Ids) -> Result<(), Refusal> {
        self.open = blank_card(&self.game(history).line_up(), ids)?;
        Ok(())
    }

    fn act(
        &mut self,
        action: Action,
        history: &mut History,
        context: &mut ActionContext,
    ) -> Result<(), Refusal> {
        let (game, ids) = (self.game(history), &mut context.ids);
        let (card, mut record) = (&game.card, SeriesRecord::clone(&game.card.record));
        match action {
            Action::Bowl { ball, shot, left } => {
                if game.next_ball() != Some(ball) || !ball.can_leave(left) {
                    return Err(Refusal::Outdated);
                }
                let own = &mut record.series.cards[card.index];
                if own.is_blank() {
                    own.id = ids.card();
                    own.date.get_or_insert(context.today);
                }
                Delivery::Leaving(left).bowl(own.line_mut(ball.bowler).ok_or(Refusal::Outdated)?)?;
                self.shot = ball.computer.map_or(Some(shot.clamped()), |_| self.shot);
                self.store(card, record, history, ids);
                let after = self.game(history);
                after.beaten_rivals().for_each(|rival| self.ladder.note_win(rival, after.card.card().id));
            }
            Action::SetUp(line_up) if game.goes_on_with(&line_up) => {
                self.store(card, seated(record, &line_up.entrants)?, history, ids);
            }
            Action::SetUp(line_up) => {
                let new = SeriesCard::unstored(line_up.new_card(ids)?);
                self.open_new(OpenCard::of(&new), history)?;
                if new.record.has_name() {
                    self.store(&new, SeriesRecord::clone(&new.record), history, ids);
                }
            }
            Action::Restart if card.card().is_blank() => {}
            Action::Restart => self.open_new(blank_card(&game.line_up(), ids)?, history)?,
            Action::Meet(rival) => {
                self.open_new(blank_card(&game.line_up().against_rival(rival), ids)?, history)?
            }
            Action::UseBumpers(bowler, has_bumpers) => {
                let mut entrants = game.line_up().entrants;
                let own = entrants.iter_mut().find(|entrant| entrant.id == Some(bowler));
                own.ok_or(Refusal::Outdated)?.has_bumpers = has_bumpers;
                let record = seated(record, &entrants)?;
                match card.id {
                    Some(series) => history.put(series, record),
                    None => self.open = OpenCard::of(&SeriesCard::unstored(record)),
                }
            }
            Action::UseBall(ball) => self.ladder.choose_ball(ball),
            Action::Open(place) => {
                self.open =
                    OpenCard::of(&history.card(place).filter(LaneGame::can_open).ok_or(Refusal::Outdated)?);
            }
        }
        Ok(())
    }

    /// The card that was open stays in the history, unless nothing was bowled on it.
    fn open_new(&mut self, new: OpenCard, history: &mut History) -> Result<(), Refusal> {
        let old = self.game(history).card;
        if !old.card().is_blank() && history.is_full() {
            return Err(Refusal::HistoryFull);
        }
        if let Some(id) = old.id.filter(|_| old.record.is_blank()) {
            history.records_mut().remove(&id);
        }
        self.open = new;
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
        self.ladder.merge(&backup.ladder);
    }
}

fn blank_card(line_up: &LineUp, ids: &mut Ids) -> Result<OpenCard, Refusal> {
    Ok(OpenCard::of(&SeriesCard::unstored(line_up.new_card(ids)?)))
}
