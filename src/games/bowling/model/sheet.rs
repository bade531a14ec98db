//! A card with what the page keeps beside it: who is who, when it began, and the lines that can't be read.

use std::rc::Rc;

use recreo::bowling::{Bowler, Card};
use serde::{Deserialize, Serialize};

use super::Refusal;

/// Tells a bowler from the others, whatever their name or place on the card.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct BowlerId(pub u64);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Sheet {
    pub card: Card,
    /// One for each bowler of the card.
    pub ids: Vec<BowlerId>,
    /// When the card was begun, in milliseconds. It is also the card's identity in the history.
    pub started: u64,
    /// They stay in the text, so that the keypad never wipes out a line that only needs mending.
    pub unread: Vec<UnreadText>,
    /// The text makes no card, so this is the last one that it did make.
    pub is_stale: bool,
    pub is_example: bool,
}

/// One or more consecutive lines of the text that are not on the card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct UnreadText {
    pub bowlers_above: usize,
    /// Shared between undo steps.
    pub text: Rc<String>,
}

impl UnreadText {
    /// Joins the lines that have the same number of bowlers above them.
    pub fn from_lines(lines: &[(usize, &str)]) -> Vec<Self> {
        let join = |run: &[(usize, &str)]| {
            let text = run.iter().map(|(_, line)| *line).collect::<Vec<_>>().join("\n");
            Self { bowlers_above: run[0].0, text: text.into() }
        };
        lines.chunk_by(|a, b| a.0 == b.0).map(join).collect()
    }
}

impl Default for Sheet {
    fn default() -> Self {
        Self::new(Card::default(), vec![BowlerId::default()])
    }
}

impl Sheet {
    pub fn new(card: Card, ids: Vec<BowlerId>) -> Self {
        Self { card, ids, started: 0, unread: Vec::new(), is_stale: false, is_example: false }
    }

    /// Ids for new bowlers. They count up from the clock, so that a removed bowler's is not given out again.
    pub fn new_ids(&self, now: u64) -> impl Iterator<Item = BowlerId> + use<> {
        (self.ids.iter().fold(now, |first, id| first.max(id.0 + 1))..).map(BowlerId)
    }

    /// A sheet for another card, whose bowlers are all new.
    pub fn successor(&self, card: Card, now: u64) -> Self {
        let ids = self.new_ids(now).take(card.bowlers().len()).collect();
        Self::new(card, ids)
    }

    pub fn index_of(&self, id: BowlerId) -> Result<usize, Refusal> {
        self.ids.iter().position(|&own| own == id).ok_or(Refusal::Outdated)
    }

    pub fn bowlers(&self) -> impl Iterator<Item = (BowlerId, &Bowler)> {
        self.ids.iter().copied().zip(self.card.bowlers())
    }

    /// The sheet after an edit that didn't come through its text.
    pub fn with_bowlers(&self, bowlers: Vec<(BowlerId, Bowler)>) -> Result<Self, Refusal> {
        let (ids, bowlers) = bowlers.into_iter().unzip();
        let unread = if self.is_stale { Vec::new() } else { self.unread.clone() };
        let card = Card::new(bowlers).map_err(Refusal::Card)?;
        Ok(Self { started: self.started, unread, ..Self::new(card, ids) })
    }

    pub fn text(&self) -> String {
        let card = if self.is_stale { String::new() } else { self.card.to_string() };
        let mut unread = self.unread.iter().peekable();
        let mut lines = Vec::new();
        for (index, line) in card.lines().enumerate() {
            while let Some(above) = unread.next_if(|unread| unread.bowlers_above <= index) {
                lines.push(above.text.as_str());
            }
            lines.push(line);
        }
        lines.extend(unread.map(|below| below.text.as_str()));
        lines.join("\n")
    }
}
