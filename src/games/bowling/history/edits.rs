use std::convert::Infallible;

use recreo::bowling::BowlerId;
use recreo::input::Name;
use serde::{Deserialize, Serialize};

use crate::games::bowling::card::text::read_bowler_name;
use crate::games::bowling::card::{Details, Refusal, SeriesId, SeriesRecord, WithContext};
use crate::games::bowling::lane::LaneState;
use crate::games::bowling::records::{History, Place};
use crate::games::bowling::scorekeeper::Scorekeeper;
use crate::state::{Collection, Model, OnRestore, Transaction, changed_ids};

/// The last renaming, while it can be undone.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HistoryEdits {
    /// The name that the person was given.
    pub new_name: String,
    /// What they were called in each series.
    pub old_names: Vec<(SeriesId, BowlerId, String)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Detail(Place, Details),
    Delete(Place),
    /// Says that this version of a card is another game.
    KeepBoth(Place),
    /// Renames a person in every series. If someone has that name, the two become one.
    Rename(Name, String),
    UndoRename,
}

impl Model for HistoryEdits {
    const NAME: &str = "history-edits";
    const ON_RESTORE: OnRestore<Self> = OnRestore::Skip;
    type Action = WithContext<Action>;
    type Refusal = Refusal;
    type Save = Self;

    fn apply(&mut self, sent: Self::Action, others: &mut Transaction) -> Result<(), Refusal> {
        let (WithContext { action, mut context }, before) = (sent, others.get::<History>());
        let open = others.get::<Scorekeeper>().card(&before).id;
        if let Action::Delete(place) = action
            && others.get::<LaneState>().game(&before).card.id == Some(place.series)
        {
            others.update(|lane: &mut LaneState, _| lane.rematch(&before, &mut context.ids))?;
        }
        others.update(|history: &mut History, _| match action {
            Action::Detail(place, details) => change(history, place, |record, index| {
                details.apply(&mut record.series, index, context.today)?;
                record.series.date_begun_cards(context.today);
                Ok(())
            }),
            Action::Delete(place) => delete(history, place, open),
            Action::KeepBoth(place) => change(history, place, |record, _| {
                record.distinct.push(place.card);
                Ok(())
            }),
            Action::Rename(old, new) => self.rename(history, &old, &read_bowler_name(&new)?),
            Action::UndoRename => self.undo_rename(history),
        })?;
        let changed = changed_ids(&*before, &*others.get());
        let Ok(()) = others.update(|keeper: &mut Scorekeeper, _| {
            keeper.forget_steps_on(&changed);
            Ok::<_, Infallible>(())
        });
        Ok(())
    }

    fn to_save(&self) -> Self {
        self.clone()
    }

    fn replay(save: Self) -> Option<Self> {
        Some(save)
    }
}

impl HistoryEdits {
    fn rename(&mut self, history: &mut History, old: &Name, new: &Name) -> Result<(), Refusal> {
        *self = Self { new_name: new.as_str().into(), old_names: Vec::new() };
        for (id, record) in history.records().clone() {
            let people = record.series.bowlers.iter().filter(|it| record.seat(it.id).computer.is_none());
            for bowler in people.filter(|bowler| bowler.name.key() == old.key()) {
                self.old_names.push((id, bowler.id, bowler.name.as_str().into()));
                set_name(history, id, bowler.id, old, new.clone());
            }
        }
        Ok(())
    }

    fn undo_rename(&mut self, history: &mut History) -> Result<(), Refusal> {
        let Self { new_name, old_names } = std::mem::take(self);
        let new = Name::new(&new_name).unwrap_or_default();
        for (series, bowler, old) in old_names {
            set_name(history, series, bowler, &new, Name::new(&old).unwrap_or_default());
        }
        Ok(())
    }
}

/// Renames a bowler, if they are still there and still called `from`.
fn set_name(history: &mut History, series: SeriesId, bowler: BowlerId, from: &Name, to: Name) {
    let Some(mut record) = history.records().get(&series).map(|record| SeriesRecord::clone(record)) else {
        return;
    };
    if let Some(bowler) = record.series.bowler_mut(bowler).filter(|bowler| bowler.name.key() == from.key()) {
        bowler.name = to;
        history.put(series, record);
    }
}

fn change(
    history: &mut History,
    place: Place,
    change: impl FnOnce(&mut SeriesRecord, usize) -> Result<(), Refusal>,
) -> Result<(), Refusal> {
    let card = history.card(place).filter(|card| card.card().id == place.card).ok_or(Refusal::Outdated)?;
    let mut record = SeriesRecord::clone(&card.record);
    change(&mut record, card.index).map(|()| history.put(place.series, record))
}

/// A series goes with its last game, unless the scorekeeper has its blank next card `open`.
fn delete(history: &mut History, place: Place, open: Option<SeriesId>) -> Result<(), Refusal> {
    change(history, place, |record, index| {
        record.series.cards.remove(index);
        record.series.joining.clear();
        record.series.drop_unused_bowlers();
        Ok(())
    })?;
    let is_gone = |record: &SeriesRecord| {
        record.series.cards.is_empty() || record.is_blank() && open != Some(place.series)
    };
    history.records_mut().retain(|id, record| *id != place.series || !is_gone(record));
    Ok(())
}
