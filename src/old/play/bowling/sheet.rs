//! The card and its text. The card is the truth, since text can't say which pins stood.

use recreo::bowling::{Bowler, Card, Entry, FRAMES, Game, read_lines};

/// A text edit that leaves a finished game with this many of its frames is a correction of it.
const FRAMES_KEPT_BY_A_CORRECTION: usize = 7;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sheet {
    pub card: Card,
    /// When the card was begun, in milliseconds. It is also the card's identity in the history.
    pub started: u64,
    /// The lines that are not on the card, each after so many that are. They stay in the text, so that
    /// the keypad never wipes out a line that only needs mending.
    pub unread: Vec<(usize, String)>,
    /// The text makes no card, so this is the last one that it did make.
    pub is_stale: bool,
    pub is_example: bool,
}

impl Sheet {
    pub fn of(card: Card) -> Self {
        Self { card, ..Self::default() }
    }

    /// The sheet after an edit that didn't come through its text.
    pub fn with_card(&self, card: Card) -> Self {
        let unread = if self.is_stale { Vec::new() } else { self.unread.clone() };
        Self { started: self.started, unread, ..Self::of(card) }
    }

    pub fn text(&self) -> String {
        let card = if self.is_stale { String::new() } else { self.card.to_string() };
        let mut unread = self.unread.iter().peekable();
        let mut lines = Vec::new();
        for (index, line) in card.lines().enumerate() {
            while let Some((_, text)) = unread.next_if(|(after, _)| *after <= index) {
                lines.push(text.as_str());
            }
            lines.push(line);
        }
        lines.extend(unread.map(|(_, text)| text.as_str()));
        lines.join("\n")
    }

    /// The sheet for `text`. Bowlers keep what text can't say, from this card or else from the `recent`
    /// ones, since a line drops off the card while it is being mended.
    pub fn retyped(&self, text: &str, recent: &[&Card]) -> Self {
        let (mut entries, mut unread) = (Vec::new(), Vec::new());
        for line in read_lines(text) {
            match line.entry {
                Ok(entry) => entries.push(entry),
                Err(_) => unread.push((entries.len(), line.text.to_owned())),
            }
        }
        let started = self.started;
        if entries.is_empty() && unread.is_empty() {
            return Self { started, ..Self::default() };
        }
        let known: Vec<&Card> = [&self.card].into_iter().chain(recent.iter().copied()).collect();
        // One bowler too many is enough to be refused.
        entries.truncate(Card::MAX_BOWLERS + 1);
        match Card::new((0..entries.len()).map(|index| bowler_for(&entries, index, &known)).collect()) {
            Ok(card) => Self { started, unread, ..Self::of(card) },
            Err(_) => Self { unread: vec![(0, text.to_owned())], is_stale: true, ..self.clone() },
        }
    }

    pub fn has_same_games(&self, other: &Self) -> bool {
        games(&self.card).eq(games(&other.card))
    }

    /// Whether `next` is another card altogether, in place of one with a finished game.
    pub fn is_replaced_by(&self, next: &Self) -> bool {
        let is_kept = |old: &Game| {
            let same_frames = |new: &Game| (0..FRAMES).filter(|&frame| old.same_frame(new, frame)).count();
            games(&next.card).any(|new| same_frames(new) >= FRAMES_KEPT_BY_A_CORRECTION)
        };
        // While someone is still bowling, a line that can't be read is more likely a slip.
        let is_over =
            self.card.is_finished() || next.unread.is_empty() && games(&self.card).any(Game::is_finished);
        is_over && !games(&self.card).filter(|game| !game.throws().is_empty()).any(is_kept)
    }
}

fn games(card: &Card) -> impl Iterator<Item = &Game> {
    card.bowlers().iter().map(|bowler| &bowler.game)
}

/// The bowler for line `index`: whoever had that name, or else had that place and is being renamed.
fn bowler_for(entries: &[Entry], index: usize, known: &[&Card]) -> Bowler {
    let Entry { name, game } = entries[index].clone();
    let key = name.key();
    let namesakes_above = entries[..index].iter().filter(|entry| entry.name.key() == key).count();
    let by_name = known
        .iter()
        .find_map(|card| card.bowlers().iter().filter(|b| b.name.key() == key).nth(namesakes_above));
    let by_place = || {
        let card = known.iter().find(|card| card.bowlers().len() == entries.len())?;
        card.bowlers().get(index).filter(|old| entries.iter().all(|entry| entry.name != old.name))
    };
    let mut bowler = by_name.or_else(by_place).cloned().unwrap_or_default();
    let before = std::mem::replace(&mut bowler.game, game);
    bowler.game.keep_leaves_of(&before);
    bowler.name = name;
    bowler
}
