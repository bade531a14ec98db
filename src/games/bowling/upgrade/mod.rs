//! Formats 1 and 2 kept a card in one of three saves, by whether it was open and where. They are read
//! together, into today's models. Nothing else knows of them.

mod scorer;
mod version1;
mod version2;

use std::collections::BTreeMap;

use recreo::bowling::CardId;
use recreo::lane::Shot;
use scorer::OldScorer;
use serde::Deserialize;
use version2::{OldCard, joined};

use super::card::{SeriesCard, SeriesRecord};
use super::lane::{LaneGame, LaneState};
use super::records::{History, OpenCard};
use super::scorekeeper::Scorekeeper;
use crate::state::{Backup, BadSave, Model, OldSaves, Upgrade};

pub const UPGRADE: Upgrade =
    Upgrade { names: &["bowling", "history", "lane"], model: Scorekeeper::NAME, read };

#[derive(Deserialize)]
struct OldLane {
    card: OldCard,
    shot: Option<Shot>,
}

/// Each card that is in the history, by its id, with the series that it makes by itself.
type Cards = BTreeMap<u64, (OldCard, SeriesRecord)>;

fn read(saves: &OldSaves) -> Result<Backup, BadSave> {
    let with_record =
        |card: OldCard| card.record(&[], saves.local_date).map(|record| (card.id, (card, record)));
    let closed = saves.read("history", &[version1::upgrade_history], |cards: Vec<OldCard>| {
        let count = cards.len();
        cards.into_iter().map(with_record).collect::<Option<Cards>>().filter(|cards| cards.len() == count)
    })?;
    let mut cards = closed.unwrap_or_default();
    let lane = saves.read("lane", &[], |OldLane { card, shot }| {
        let (_, (card, record)) = with_record(card.without_level_names())?;
        let shot = LaneState::replay(LaneState { shot, ..LaneState::default() })?.shot;
        LaneGame::can_open(&SeriesCard::unstored(record.clone())).then_some((card, record, shot))
    })?;
    // A rematch that nobody had touched had no id yet.
    if let Some((card, record, _)) = lane.clone().filter(|(card, ..)| card.id != 0 && !card.is_empty()) {
        cards.insert(card.id, (card, record));
    }
    let scorer =
        saves.read("bowling", &[version1::upgrade_scorer], |old: OldScorer| old.upgrade(&cards, saves))?;
    let (history, keeper) = scorer.unwrap_or_else(|| (history_of(&cards), Scorekeeper::default()));
    let lane = lane.map(|(card, record, shot)| LaneState {
        open: open_card(&history, card.id, record),
        shot,
        ..LaneState::default()
    });
    Ok(Backup::default().with(history).with(keeper).with(lane.unwrap_or_default()))
}

fn history_of(cards: &Cards) -> History {
    let mut history = History::default();
    history.add_all(joined(cards.iter().map(|(&id, (card, record))| (card.series, id, record.clone()))));
    history
}

/// The history's card of this id or, if it has none, `record`.
fn open_card(history: &History, id: u64, record: SeriesRecord) -> OpenCard {
    let is_it = |card: &SeriesCard| card.card().id == CardId(id) && card.record.kind() == record.kind();
    let stored = history.series().into_iter().flat_map(|first| first.all()).find(is_it);
    OpenCard::of(&stored.unwrap_or_else(|| SeriesCard::unstored(record)))
}
