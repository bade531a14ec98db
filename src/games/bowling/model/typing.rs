//! What a change to the text does: it edits the card, or replaces it with another.

use recreo::bowling::{Bowler, Card, Entry, FRAMES, Game, read_lines};

use super::sheet::{Sheet, UnreadText};
use super::undo::Step;
use super::{BowlerId, Refusal, Scorer};
use crate::state::Transaction;
use crate::state::value::check_length;

/// A text edit that leaves a finished game with this many of its frames is a correction of it.
const FRAMES_KEPT_BY_A_CORRECTION: usize = 7;
/// How many undo steps are searched for a bowler whose line is being mended.
const STEPS_SEARCHED: usize = 40;

impl Scorer {
    pub(super) fn retype(&mut self, text: String, now: u64, others: &mut Transaction) -> Result<(), Refusal> {
        check_length(&text).map_err(Refusal::Value)?;
        let earlier = self.steps.undo_steps().iter().rev().take(STEPS_SEARCHED).filter_map(Step::sheet);
        let earlier: Vec<_> = earlier.filter(|sheet| sheet.started == self.sheet.started).collect();
        let sheet = self.sheet.retyped(&text, &earlier, now);
        if self.sheet.is_replaced_by(&sheet) {
            self.file_unless_example(others)?;
            self.open(self.sheet.successor_for_text(&text, now), now, others);
        } else {
            let begins_card = self.card().is_blank();
            // A key that changes no ball, as in a name or a slip, joins the undo step before it.
            let joins_last_step = self.typed.as_deref().is_some_and(|typed| is_one_key_apart(typed, &text))
                && games(self.card()).eq(games(&sheet.card))
                && self.can_undo();
            if joins_last_step {
                self.sheet = sheet;
            } else {
                self.change(Step::Sheet(sheet.into()));
            }
            if begins_card {
                self.stamp(now, others);
            }
        }
        (self.typed, self.picked) = (Some(text), None);
        Ok(())
    }
}

impl Sheet {
    /// The sheet for a text that owes nothing to this one.
    pub fn successor_for_text(&self, text: &str, now: u64) -> Self {
        self.successor(Card::default(), now).retyped(text, &[], now)
    }

    /// The sheet for `text`. Bowlers keep what text can't say, from this sheet or else from the `earlier`
    /// ones, since a line drops off the card while it is being mended.
    fn retyped(&self, text: &str, earlier: &[&Self], now: u64) -> Self {
        let (mut entries, mut unread) = (Vec::new(), Vec::new());
        for line in read_lines(text) {
            match line.entry {
                Ok(entry) => entries.push(entry),
                Err(_) => unread.push((entries.len(), line.text)),
            }
        }
        if entries.is_empty() && unread.is_empty() {
            return Self { started: self.started, ..self.successor(Card::default(), now) };
        }
        // One bowler too many is enough to be refused.
        entries.truncate(Card::MAX_BOWLERS + 1);
        let known: Vec<&Self> = [self].into_iter().chain(earlier.iter().copied()).collect();
        let (mut bowlers, mut new_ids) = (Vec::<(BowlerId, Bowler)>::new(), self.new_ids(now));
        for (index, entry) in entries.iter().enumerate() {
            let before = find_known(&entries, index, &known);
            let mut ids = before.map(|(id, _)| id).into_iter().chain(&mut new_ids);
            let id = ids.find(|id| bowlers.iter().all(|(taken, _)| taken != id)).unwrap_or_default();
            bowlers.push((id, bowler_for(entry, before.map(|(_, bowler)| bowler))));
        }
        match self.with_bowlers(bowlers) {
            Ok(sheet) => Self { unread: self.share_texts(UnreadText::from_lines(&unread)), ..sheet },
            Err(_) => Self { unread: UnreadText::from_lines(&[(0, text)]), is_stale: true, ..self.clone() },
        }
    }

    /// Points each text that has not changed at this sheet's copy, so that undo keeps it once.
    fn share_texts(&self, mut unread: Vec<UnreadText>) -> Vec<UnreadText> {
        for new in &mut unread {
            if let Some(old) = self.unread.iter().find(|old| old.text == new.text) {
                new.text = old.text.clone();
            }
        }
        unread
    }

    /// Whether `next` is another card altogether, in place of one with a finished game.
    fn is_replaced_by(&self, next: &Self) -> bool {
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

/// Who line `index` is: whoever had that name, or else had that place and is being renamed.
fn find_known<'a>(entries: &[Entry], index: usize, known: &[&'a Sheet]) -> Option<(BowlerId, &'a Bowler)> {
    let key = entries[index].name.key();
    let namesakes_above = entries[..index].iter().filter(|entry| entry.name.key() == key).count();
    let by_name =
        |sheet: &&'a Sheet| sheet.bowlers().filter(|(_, old)| old.name.key() == key).nth(namesakes_above);
    known.iter().find_map(by_name).or_else(|| {
        let sheet = known.iter().find(|sheet| sheet.ids.len() == entries.len())?;
        sheet.bowlers().nth(index).filter(|(_, old)| entries.iter().all(|entry| entry.name != old.name))
    })
}

fn bowler_for(entry: &Entry, before: Option<&Bowler>) -> Bowler {
    let mut bowler = before.cloned().unwrap_or_default();
    let old_game = std::mem::replace(&mut bowler.game, entry.game.clone());
    bowler.game.keep_leaves_of(&old_game);
    bowler.name = entry.name.clone();
    bowler
}

fn is_one_key_apart(before: &str, after: &str) -> bool {
    let (short, long) = if before.len() < after.len() { (before, after) } else { (after, before) };
    let same_start: usize =
        short.chars().zip(long.chars()).take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum();
    long[same_start..].chars().skip(1).eq(short[same_start..].chars())
}
