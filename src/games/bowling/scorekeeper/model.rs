use std::convert::Infallible;

use recreo::bowling::{BowlerId, NaiveDate};
use recreo::input::is_too_long;
use serde::{Deserialize, Serialize};

use super::actions::ActionRunner;
use super::editor::{Current, complete};
use super::undo::{Step, steps_with_room};
use super::{Action, Answer, Arrival, Draft, Preferences, Scoring};
use crate::games::bowling::card::{ActionContext, Refusal, SeriesCard, SeriesId, SeriesRecord, WithContext};
use crate::games::bowling::records::{History, OpenCard, Place};
use crate::state::{Model, OnRestore, Store, Transaction, UndoStack, changed_ids};

pub const EXAMPLES: [&str; 4] = [
    "X|X|X|X|X|X|X|X|X|X||XX",
    "9-|9-|9-|9-|9-|9-|9-|9-|9-|9-||",
    "5/|5/|5/|5/|5/|5/|5/|5/|5/|5/||5",
    "X|7/|9-|X|-8|8/|-6|X|X|X||81",
];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scorekeeper {
    pub current: Current,
    pub draft: Option<Draft>,
    /// Whose ball the last action was.
    pub last_ball: Option<BowlerId>,
    /// The card that a text or an example took the place of, until the new one is bowled on.
    pub displaced: Option<Place>,
    pub steps: UndoStack<Step>,
}

impl Model for Scorekeeper {
    const NAME: &str = "scorekeeper";
    const ON_RESTORE: OnRestore<Self> = OnRestore::Adopt(Self::adopt);
    type Action = WithContext<Action>;
    type Refusal = Refusal;
    type Save = Self;

    fn apply(&mut self, sent: Self::Action, others: &mut Transaction) -> Result<(), Refusal> {
        let WithContext { action, context } = sent;
        others.update(|history: &mut History, others| {
            let (preferences, before) = (others.get::<Preferences>(), self.card(history));
            let is_setup = matches!(action, Action::SetUp(_));
            ActionRunner { keeper: self, history, context, preferences: *preferences }.run(action)?;
            // The next series starts with the terms that were last chosen.
            if is_setup {
                _ = others.apply::<Preferences>(
                    preferences.following(before.series(), self.card(history).series()),
                );
            }
            Ok(())
        })
    }

    fn to_save(&self) -> Self {
        self.clone()
    }

    fn replay(mut save: Self) -> Option<Self> {
        save.steps.shorten(steps_with_room);
        let has_long_text =
            |draft: &Draft| draft.last_good.iter().chain([&draft.text]).any(|text| is_too_long(text));
        (!save.draft.as_ref().is_some_and(has_long_text)).then_some(save)
    }

    fn is_lost_to(&self, _: &Self, store: &Store) -> bool {
        self.draft.is_some() || self.saved(&store.get()).is_in_progress()
    }

    fn replace(&mut self, other: Self, others: &mut Transaction) -> Result<(), Refusal> {
        let (history, before) = (others.get::<History>(), self.current.clone());
        (self.current, self.draft, self.displaced) = (other.current, other.draft, None);
        self.record_step(before, &history, &history)
    }
}

impl Scorekeeper {
    /// The scorekeeper for a link, which may come to replace the user's. A link to a series of the history
    /// opens that series, so that it is not added twice.
    pub fn for_link(
        arrival: &Arrival,
        open: Option<usize>,
        history: &History,
        context: &ActionContext,
    ) -> Self {
        let mut record = SeriesRecord { last_ball: context.now, ..SeriesRecord::new(arrival.series.clone()) };
        record.series.date_begun_cards(context.today);
        let last = SeriesCard::unstored(record);
        let card = SeriesCard { index: open.unwrap_or(last.index), ..last };
        let draft = Draft { text: arrival.text.clone(), ..Draft::default() };
        let draft = (card.is_last() && draft.review(&card).has_errors()).then_some(draft);
        let original = history.series_like(&card);
        Self {
            current: Current::new(original.as_ref().unwrap_or(&card), original.is_none()),
            draft,
            ..Self::default()
        }
    }

    pub fn card(&self, history: &History) -> SeriesCard {
        self.current.card(history)
    }

    /// The open card, whatever the draft says.
    pub fn saved(&self, history: &History) -> Scoring {
        let card = self.card(history);
        let (holder, last_ball) = (self.current.holder, self.last_ball);
        Scoring { is_kept: card.id.is_some(), card, holder, last_ball, is_stale: false }
    }

    /// The card on screen, which follows the draft.
    pub fn shown(&self, history: &History, today: NaiveDate) -> Scoring {
        let saved = self.saved(history);
        let Some(draft) = &self.draft else { return saved };
        let (base, is_stale) = (draft.base(&saved.card), draft.is_stale(&saved.card));
        let Some(mut series) = draft.series(&base, Answer::Correct) else {
            return Scoring { is_stale, ..saved };
        };
        complete(&mut series, &base, history, today);
        let record = SeriesRecord { series, ..SeriesRecord::clone(&base.record) };
        let is_borrowed = self.current.is_borrowed && draft.new_series.is_none();
        let is_kept = base.id.is_some() || record.has_name() && !is_borrowed;
        Scoring { card: SeriesCard { record: record.into(), ..base }, is_kept, is_stale, ..saved }
    }

    /// The card of the history that a text or an example has taken the place of, or is about to.
    pub fn way_back(&self, history: &History) -> Option<Place> {
        let is_leaving = self.draft.as_ref().is_some_and(|draft| draft.new_series.is_some());
        let place = Place::of(&self.card(history)).filter(|_| is_leaving).or(self.displaced);
        place.filter(|&place| history.card(place).is_some())
    }

    /// Drops the undo steps that would take back what another page has just done to the history.
    pub fn forget_outdated_steps(others: &mut Transaction) {
        let Ok(()) = others.update(|keeper: &mut Self, others| {
            keeper.forget_steps_on(&changed_ids(&*others.before::<History>(), &*others.get()));
            Ok::<_, Infallible>(())
        });
    }

    fn forget_steps_on(&mut self, changed: &[SeriesId]) {
        let is_open = matches!(self.current.open, OpenCard::Stored(place) if changed.contains(&place.series));
        let is_safe = |step: &&Step| !is_open && !changed.iter().any(|&series| step.touches(series));
        self.steps.shorten(|steps| steps.iter().rev().take_while(is_safe).count());
    }

    /// The backup's card opens, unless a game is in progress here or is nowhere else.
    fn adopt(&mut self, backup: &Self, others: &Transaction) {
        let (before, history) = (others.before::<History>(), others.get::<History>());
        if *self == Self::default() && before.is_empty() {
            *self = backup.clone();
            return;
        }
        self.forget_steps_on(&changed_ids(&*before, &*history));
        let own = self.saved(&history);
        let is_free = self.draft.is_none() && !own.is_in_progress() && (own.is_kept || own.card.is_fresh());
        let restored = backup.current.open.restored_in(&history, &own.card).filter(|_| is_free);
        if let Some(card) = restored.filter(|card| !card.is_fresh() || backup.draft.is_some()) {
            let current = Current { open: OpenCard::of(&card), ..backup.current.clone() };
            *self = Self { current, draft: backup.draft.clone(), ..Self::default() };
        }
    }

    /// Adds the step back to `before`, when the history was `earlier`. A full history refuses a step that
    /// leaves one of its games for a new card, and so never has to refuse a ball.
    pub(super) fn record_step(
        &mut self,
        mut before: Current,
        earlier: &History,
        history: &History,
    ) -> Result<(), Refusal> {
        let (old, new) = (before.card(earlier), self.card(history));
        let is_new = || new.id.is_none() || !earlier.has_card(new.card().id);
        let has_left = old.id.is_some() && !old.card().is_blank() && Place::of(&old) != Place::of(&new);
        if has_left && is_new() && earlier.is_full() {
            return Err(Refusal::HistoryFull);
        }
        // Undo gives a ball back to whoever bowled it, even out of turn.
        before.holder = self.last_ball.or(before.holder);
        if let Some(step) = Step::between((&before, earlier), (&self.current, history)) {
            self.steps.record(step);
        }
        self.steps.shorten(steps_with_room);
        Ok(())
    }
}
