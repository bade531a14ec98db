//! The rivals that have been beaten, and the balls won from them.

use std::collections::BTreeMap;

use recreo::bowling::CardId;
use recreo::lane::Rival;
use serde::{Deserialize, Serialize};

/// It is saved apart from the history, so that deleting a game takes no ball back.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ladder {
    /// Each with the card on which they first lost.
    beaten: BTreeMap<Rival, CardId>,
    /// Whose ball the first person on a card throws.
    ball: Option<Rival>,
}

impl Ladder {
    /// `None` once all are beaten.
    pub fn next(&self) -> Option<Rival> {
        Rival::ALL.into_iter().find(|&rival| !self.has_beaten(rival))
    }

    /// The champion still takes a rematch.
    pub fn next_or_last(&self) -> Rival {
        self.next().unwrap_or(Rival::Owl)
    }

    pub fn has_beaten(&self, rival: Rival) -> bool {
        self.beaten.contains_key(&rival)
    }

    pub fn has_met(&self, rival: Rival) -> bool {
        self.has_beaten(rival) || self.next() == Some(rival)
    }

    pub fn ball(&self) -> Option<Rival> {
        self.ball.filter(|&rival| self.has_beaten(rival))
    }

    /// The best ball that was won on `card`.
    pub fn won_on(&self, card: CardId) -> Option<Rival> {
        self.beaten.iter().rfind(|&(_, &own)| own == card).map(|(&rival, _)| rival)
    }

    pub(super) fn choose_ball(&mut self, ball: Option<Rival>) {
        self.ball = ball;
    }

    /// A ball that has just been won is the one in use.
    pub(super) fn note_win(&mut self, rival: Rival, card: CardId) {
        if !self.has_beaten(rival) {
            self.beaten.insert(rival, card);
            self.ball = Some(rival);
        }
    }

    /// Adds the wins of another device.
    pub(super) fn merge(&mut self, other: &Self) {
        if self.beaten.is_empty() {
            self.ball = other.ball;
        }
        for (&rival, &card) in &other.beaten {
            self.beaten.entry(rival).or_insert(card);
        }
    }
}
