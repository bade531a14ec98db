use std::rc::Rc;

use recreo::bowling::CardId;
use serde::{Deserialize, Serialize};

use super::{History, Place};
use crate::games::bowling::card::{SeriesCard, SeriesRecord};

/// What the scorekeeper or the lane has open. Of a card in the history it holds no copy.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum OpenCard {
    #[default]
    Nothing,
    Stored(Place),
    /// A series that is not in the history, and the card of it that is open.
    Unstored(Rc<SeriesRecord>, CardId),
}

impl OpenCard {
    pub fn of(card: &SeriesCard) -> Self {
        Place::of(card).map_or_else(|| Self::Unstored(card.record.clone(), card.card().id), Self::Stored)
    }

    /// `None` if there is none, or it has been deleted.
    pub fn card(&self, history: &History) -> Option<SeriesCard> {
        match self {
            Self::Nothing => None,
            Self::Stored(place) => history.card(*place),
            Self::Unstored(record, card) => Some(SeriesCard::find(None, record, *card)),
        }
    }

    /// The card that a backup has open, once its series are merged into `history`. `None` if that is a version
    /// of `own`, or is nowhere.
    pub fn restored_in(&self, history: &History, own: &SeriesCard) -> Option<SeriesCard> {
        let Self::Stored(place) = self else { return self.card(history) };
        let is_blank = |card: &SeriesCard| card.card().is_blank();
        let latest = history.begun_cards().filter(|card| card.card().id == place.card).last();
        let card = history.card(*place).filter(|it| is_blank(it) && it.card().id == place.card).or(latest)?;
        (card.card().id != own.card().id || is_blank(own)).then_some(card)
    }
}
