//! Undo is a list of earlier values of the open series.

use std::mem::{replace, swap};
use std::rc::Rc;

use recreo::bowling::{BowlerId, CardLine, Entry, Game};
use serde::{Deserialize, Serialize};

use super::editor::Current;
use crate::games::bowling::card::{SeriesId, SeriesRecord};
use crate::games::bowling::records::{History, OpenCard, balls};
use crate::state::{Collection, changed_ids};

/// How many bowlers' games the steps may hold between them, since all are written at every ball.
const MOST_GAMES_HELD: usize = 1_200;
/// A note of this many bytes weighs as much as a game.
const BYTES_A_GAME: usize = 80;

/// Something to put back. Doing so gives the step that takes it off again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Step {
    /// The game in this place on the open card, and who held the turn. Most steps are only this.
    Game(usize, #[serde(with = "balls")] Game, Option<BowlerId>),
    /// The card that was open, and each series that has changed as it then was, if it was in the history.
    Series(Current, Vec<(SeriesId, Option<Rc<SeriesRecord>>)>),
}

impl Step {
    /// The smallest step that goes from `after` back to `before`. `None` if nothing has changed.
    pub(super) fn between(before: (&Current, &History), after: (&Current, &History)) -> Option<Self> {
        let changed = changed_ids(before.1, after.1);
        let (old, new) = (before.0.card(before.1), after.0.card(after.1));
        let mut lines = old.card().lines.iter().zip(&new.card().lines);
        if let Some(place) = lines.position(|(old, new)| old.entry != new.entry)
            && let (Some(game), Some(_)) =
                (old.card().lines[place].entry.game(), new.card().lines[place].entry.game())
        {
            let mut undone = new.series().clone();
            undone.cards[new.index].lines[place].entry = Entry::Balls(game.clone());
            if (old.id, old.index, old.series()) == (new.id, new.index, &undone) && changed.len() <= 1 {
                return Some(Self::Game(place, game.clone(), before.0.holder));
            }
        }
        let earlier: Vec<_> =
            changed.into_iter().map(|id| (id, before.1.records().get(&id).cloned())).collect();
        (!earlier.is_empty() || old != new).then(|| Self::Series(before.0.clone(), earlier))
    }

    pub(super) fn put_back(self, current: &mut Current, history: &mut History) -> Self {
        match self {
            Self::Game(place, mut game, holder) => {
                let card = current.card(history);
                let mut record = SeriesRecord::clone(&card.record);
                if let Some(CardLine { entry: Entry::Balls(own), .. }) =
                    record.series.cards[card.index].lines.get_mut(place)
                    && own.format() == game.format()
                {
                    swap(own, &mut game);
                    current.put(record, history);
                }
                Self::Game(place, game, replace(&mut current.holder, holder))
            }
            Self::Series(earlier, records) => {
                let exchange = |(id, record)| match record {
                    Some(record) => (id, history.records_mut().insert(id, record)),
                    None => (id, history.records_mut().remove(&id)),
                };
                Self::Series(replace(current, earlier), records.into_iter().map(exchange).collect())
            }
        }
    }

    /// Whether it would open or change this series.
    pub(super) fn touches(&self, series: SeriesId) -> bool {
        let Self::Series(current, records) = self else { return false };
        matches!(current.open, OpenCard::Stored(place) if place.series == series)
            || records.iter().any(|(id, _)| *id == series)
    }

    fn games_held(&self) -> usize {
        let Self::Series(current, records) = self else { return 0 };
        let unstored = if let OpenCard::Unstored(record, _) = &current.open { Some(record) } else { None };
        let size = |record: &Rc<SeriesRecord>| {
            record.series.cards.iter().map(|card| card.lines.len()).sum::<usize>()
                + record.series.note.len() / BYTES_A_GAME
        };
        records.iter().flat_map(|(_, record)| record).chain(unstored).map(size).sum()
    }
}

/// How many of the last `steps` there is room for. The very last always has room.
pub(super) fn steps_with_room(steps: &[Step]) -> usize {
    let mut held = 0;
    let has_room = |step: &&Step| {
        let has_room = held < MOST_GAMES_HELD;
        held += step.games_held();
        has_room
    };
    steps.iter().rev().take_while(has_room).count()
}
