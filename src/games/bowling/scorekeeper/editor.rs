//! Changing the open card and opening another, with all that follows for the history.

use recreo::bowling::{Bowler, BowlerId, Card, Entry, NaiveDate, Series};
use serde::{Deserialize, Serialize};

use crate::games::bowling::card::{ActionContext, Ids, Refusal, SeriesCard, SeriesRecord};
use crate::games::bowling::records::{History, OpenCard};

/// After this long without a ball, the next game is of another series.
const NIGHT_MS: u64 = 6 * 60 * 60 * 1_000;

/// The card that the scorekeeper has open.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Current {
    pub open: OpenCard,
    /// It is an example or came from a link, so a name doesn't put it in the history.
    pub is_borrowed: bool,
    /// Who keeps the turn, whatever the order: they have begun a frame, or their ball was just taken back.
    pub holder: Option<BowlerId>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Change {
    /// A ball or a total, which puts any card in the history.
    Score,
    Other,
}

pub(super) struct Editor<'a> {
    pub current: &'a mut Current,
    pub history: &'a mut History,
    pub context: &'a mut ActionContext,
}

impl Current {
    pub fn new(card: &SeriesCard, is_borrowed: bool) -> Self {
        Self { open: OpenCard::of(card), is_borrowed, holder: None }
    }

    pub fn card(&self, history: &History) -> SeriesCard {
        self.open
            .card(history)
            .unwrap_or_else(|| SeriesCard::unstored(SeriesRecord::blank(Default::default())))
    }

    /// Puts `record` in the place of the open series, in the history if it is there.
    pub(super) fn put(&mut self, record: SeriesRecord, history: &mut History) {
        let mut card = self.card(history);
        if let Some(id) = card.id {
            history.put(id, record.clone());
        }
        card.record = record.into();
        self.open = OpenCard::of(&card);
    }
}

impl Editor<'_> {
    pub fn card(&self) -> SeriesCard {
        self.current.card(self.history)
    }

    pub fn open(&mut self, card: &SeriesCard, is_borrowed: bool) {
        *self.current = Current::new(card, is_borrowed);
    }

    /// Has `change` work on the open series. It is told the card's place in it.
    pub fn edit(
        &mut self,
        kind: Change,
        change: impl Fn(&mut Series, usize, &mut Ids) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let before = self.card();
        let (mut record, index) = (SeriesRecord::clone(&before.record), before.index);
        change(&mut record.series, index, &mut self.context.ids)?;
        record.series.drop_unused_bowlers();
        record.series.check().map_err(Refusal::Card)?;

        let card = &mut record.series.cards[index];
        let has_scored = card.lines.iter().any(|line| {
            !line.entry.is_blank()
                && before.card().line(line.bowler).is_none_or(|old| old.entry != line.entry)
        });
        if has_scored && before.card().is_blank() {
            if index > 0 && before.is_last() && self.is_night_over(&before) {
                self.split_off();
                return self.edit(kind, change);
            }
            // Two devices may both have this blank card from a backup, and bowl different games on it.
            card.id = self.context.ids.card();
        }
        if has_scored && !before.card().is_decided() {
            record.last_ball = self.context.now;
        }
        let is_mid_frame = |entry: &Entry| entry.game().is_some_and(|game| game.lane().ball() > 0);
        self.current
            .holder
            .take_if(|id| card.line(*id).is_none_or(|it| it.is_away() || !is_mid_frame(&it.entry)));
        complete(&mut record.series, &before, self.history, self.context.today);

        let is_kept_for_name = record.has_name() && !self.current.is_borrowed;
        self.current.put(record, self.history);
        if kind == Change::Score && has_scored {
            self.keep(&before);
        } else if is_kept_for_name {
            self.keep(&self.card());
        }
        Ok(())
    }

    /// Puts the open series in the history, if it is not there. It arrived as `known_as`.
    pub fn keep(&mut self, known_as: &SeriesCard) {
        let card = self.card();
        if card.id.is_none() {
            let place = self.history.keep(&card, known_as, &mut self.context.ids);
            (self.current.open, self.current.is_borrowed) = (OpenCard::Stored(place), false);
        }
    }

    /// From a game that was reopened, that is the one which already follows it.
    pub fn next_game(&mut self) -> Result<(), Refusal> {
        let card = self.card();
        if card.is_last() {
            if card.card().is_blank() {
                return Ok(());
            }
            if self.is_night_over(&card) || card.index + 1 == Series::MAX_CARDS {
                return self.next_series();
            }
            let mut record = SeriesRecord::clone(&card.record);
            // The next ball stores the series, but nobody has asked to keep these games.
            if card.id.is_none() {
                record.set_counted(false);
            }
            record.series.add_card(self.context.ids.card());
            record.series.cards[card.index + 1].date.take_if(|_| self.current.is_borrowed);
            record.series.check().map_err(Refusal::Card)?;
            self.current.put(record, self.history);
        }
        let next = SeriesCard { index: card.index + 1, ..self.card() };
        self.open(&next, self.current.is_borrowed);
        Ok(())
    }

    /// Leaves the games that are over in their series, and goes on in a new one with the same line-up.
    pub fn start_series(&mut self) -> Result<(), Refusal> {
        let card = self.card();
        if card.card().is_decided() || !card.is_last() {
            return self.next_series();
        }
        if card.index > 0 {
            self.split_off();
        }
        Ok(())
    }

    fn next_series(&mut self) -> Result<(), Refusal> {
        let mut series = self.card().series().clone();
        series.add_card(self.context.ids.card());
        let series = series.with_cards(series.cards[series.cards.len() - 1..].to_vec());
        series.check().map_err(Refusal::Card)?;
        self.open_new_series(series);
        Ok(())
    }

    /// Moves the open card, which is the last of several, to a series of its own.
    fn split_off(&mut self) {
        let card = self.card();
        if let Some(id) = card.id {
            let mut rest = SeriesRecord::clone(&card.record);
            rest.series.cards.pop();
            rest.series.drop_unused_bowlers();
            self.history.put(id, rest);
        }
        self.open_new_series(card.series().with_cards(vec![card.card().clone()]));
    }

    /// `series` has one card. Its averages are taken from the history again.
    fn open_new_series(&mut self, mut series: Series) {
        let is_blank = series.cards[0].is_blank();
        series.cards[0].date.take_if(|_| is_blank);
        let everyone: Vec<_> = series.bowlers.iter().map(|bowler| bowler.id).collect();
        self.history.look_up_averages(&mut series, &everyone, self.context.today, None);
        let record = SeriesRecord { last_ball: self.context.now, ..SeriesRecord::new(series) };
        let mut card = SeriesCard::unstored(record.clone());
        card.id = (!is_blank).then(|| self.history.add_all([(self.context.ids.draw(), record)])[0]);
        *self.current = Current { holder: self.current.holder, ..Current::new(&card, false) };
    }

    fn is_night_over(&self, card: &SeriesCard) -> bool {
        self.context.now.saturating_sub(card.record.last_ball) > NIGHT_MS
    }
}

/// Adds what follows from a change to the series of `before`: a date for each card that has begun, and past
/// averages for new names. A ball brings no new name, so it never reads the history.
pub(super) fn complete(series: &mut Series, before: &SeriesCard, history: &History, today: NaiveDate) {
    series.date_begun_cards(today);
    let old = before.series();
    let has_new_terms = old.format != series.format || !old.has_handicaps() && series.has_handicaps();
    let is_new =
        |it: &&Bowler| has_new_terms || old.bowler(it.id).is_none_or(|old| old.name.key() != it.name.key());
    let bowlers: Vec<_> = series.bowlers.iter().filter(is_new).map(|bowler| bowler.id).collect();
    let date = series.cards.first().and_then(|card: &Card| card.date).unwrap_or(today);
    history.look_up_averages(series, &bowlers, date, before.id);
}
