use recreo::input::Name;
use serde::{Deserialize, Serialize};

use super::{Named, Renaming};
use crate::games::bowling::card::{Details, Refusal, SeriesId, SeriesRecord, WithContext};
use crate::games::bowling::lane::LaneState;
use crate::games::bowling::records::{History, Place};
use crate::games::bowling::scorekeeper::Scorekeeper;
use crate::state::{Collection, Model, OnRestore, Transaction};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HistoryEdits {
    /// The last one, while it can be undone.
    pub renaming: Option<Renaming>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Detail(Place, Details),
    Delete(Place),
    /// Says that this version of a card is another game.
    KeepBoth(Place),
    /// Renames a person or a team in every series. If another has that name, the two become one.
    Rename(Named, Name, String),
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
            Action::Rename(named, old, new) => {
                self.renaming = Some(Renaming::apply(history, named, &old, &named.read_name(&new)?));
                Ok(())
            }
            Action::UndoRename => {
                self.renaming.take().ok_or(Refusal::Outdated)?.undo(history);
                Ok(())
            }
        })?;
        Scorekeeper::forget_outdated_steps(others);
        Ok(())
    }

    fn to_save(&self) -> Self {
        self.clone()
    }

    fn replay(save: Self) -> Option<Self> {
        Some(save)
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
