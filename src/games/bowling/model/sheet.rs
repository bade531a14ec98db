//! The open card, with what only an open card has.

use std::rc::Rc;

use recreo::input::Name;
use serde::{Deserialize, Serialize};

use super::{BowlerId, Card, Line};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Sheet {
    pub card: Card,
    pub keeping: Keeping,
    /// Who holds the turn, whatever the order: they have begun a frame, or their ball was just taken back.
    pub holder: Option<BowlerId>,
    /// Those who were added once the game was decided. They are in the next one.
    pub joining: Vec<Line>,
    /// Set while the text makes no card, so that `card` is the last one that it did make.
    pub stale: Option<StaleText>,
}

/// When a card enters the history. A ball bowled on it, or the user's asking, always puts it there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Keeping {
    /// With the first change that leaves a name on it.
    #[default]
    OnceNamed,
    /// In no other way, since it is an example or came from a link.
    OnRequest,
    Kept,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct StaleText {
    pub text: Rc<String>,
    /// It took the place of the whole text, so it starts a new card as soon as it can be read.
    pub starts_card: bool,
}

impl Sheet {
    pub fn new(card: Card, keeping: Keeping) -> Self {
        Self { card, keeping, holder: None, joining: Vec::new(), stale: None }
    }

    pub fn is_in_history(&self) -> bool {
        self.keeping == Keeping::Kept && !self.card.is_empty()
    }

    /// Those on the card, and then those who are joining.
    pub fn everyone(&self) -> impl Iterator<Item = &Line> + Clone {
        self.card.lines.iter().chain(&self.joining)
    }

    pub fn everyone_mut(&mut self) -> impl Iterator<Item = &mut Line> {
        self.card.lines.iter_mut().chain(&mut self.joining)
    }

    /// Lines for new bowlers. Their ids count up from the clock, so that a removed bowler's is not used again.
    pub fn new_lines(&self, now: u64) -> impl FnMut(Name) -> Line + use<> {
        let format = self.card.format();
        let mut last = self.everyone().fold(now, |last, line| last.max(line.id.0));
        move |name| {
            last += 1;
            Line::new(BowlerId(last), name, format)
        }
    }

    /// Whose ball it is.
    pub fn turn(&self) -> Option<&Line> {
        let holder = self.holder.and_then(|id| self.card.line(id)).map(|(_, line)| line);
        holder.filter(|line| line.can_bowl() && !line.bowler.skipped).or_else(|| self.card.next_in_order())
    }

    /// The texts that can't be read, on the card or in its place.
    pub fn unread_texts(&self) -> impl Iterator<Item = &Rc<String>> {
        self.card.unread.iter().map(|unread| &unread.text).chain(self.stale.iter().map(|stale| &stale.text))
    }
}
