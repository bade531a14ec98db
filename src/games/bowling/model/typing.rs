//! What a change to the text does: it edits the card, or starts another.

use std::rc::Rc;

use recreo::bowling::{self, Entry, Format};
use recreo::input::is_too_long;

use super::card::{UnreadText, engine_card};
use super::card_text::kept_text;
use super::reading::{self, Row};
use super::sheet::{Keeping, Sheet, StaleText};
use super::undo::Step;
use super::{Card, ClosedCards, Line, Refusal, Scorer};
use crate::state::Transaction;
use crate::state::value::check_length;

/// How many undo steps are searched for a bowler whose line is being mended.
const STEPS_SEARCHED: usize = 40;

impl Scorer {
    pub(super) fn edit_text(
        &mut self,
        text: String,
        now: u64,
        others: &mut Transaction,
    ) -> Result<(), Refusal> {
        if self.sheet.stale.as_ref().is_some_and(|stale| stale.starts_card) {
            return self.replace_text(text, now, others);
        }
        check_length(&text).map_err(Refusal::Value)?;
        let earlier = self.steps.undo_steps().iter().rev().take(STEPS_SEARCHED).filter_map(Step::sheet);
        let earlier: Vec<_> =
            earlier.map(|sheet| &sheet.card).filter(|card| card.id == self.card().id).collect();
        let mut sheet = self.sheet.retyped(&text, &earlier, now).completed(&self.sheet, now, others);
        // Typed out in full, a card of the history is still not added to it twice.
        let is_copy = |card: &Card| {
            let original = || others.get::<ClosedCards>().original_of(card).map(|original| original.series);
            card.is_decided()
                && card.series == card.id
                && original().is_some_and(|series| series != card.series)
        };
        if sheet.keeping == Keeping::Kept && sheet.card.has_name() && is_copy(&sheet.card) {
            sheet.keeping = Keeping::OnceNamed;
        }
        self.take_typed(text, sheet);
        Ok(())
    }

    pub(super) fn replace_text(
        &mut self,
        text: String,
        now: u64,
        others: &mut Transaction,
    ) -> Result<(), Refusal> {
        check_length(&text).map_err(Refusal::Value)?;
        // A format that was chosen for a blank card was chosen for this text.
        let format = if self.card().is_blank() { self.card().format() } else { Format::Standard };
        let blank = self.blank_sheet(format, now, others);
        let sheet = blank.retyped(&text, &[], now);
        let says_the_same =
            |edited: &Sheet| edited.stale.is_none() && edited.card.has_same_games(self.card());
        if let Some(stale) = sheet.stale {
            let stale = Some(StaleText { starts_card: true, ..stale });
            self.take_typed(text, Sheet { stale, ..self.sheet.clone() });
        } else if self.is_in_history()
            && let Some(edited) = Some(self.sheet.retyped(&text, &[], now)).filter(says_the_same)
        {
            self.take_typed(text, edited);
        } else {
            let original =
                others.get::<ClosedCards>().original_of(&sheet.card).map(|card| Sheet::of_closed(card));
            self.displace_with(original.unwrap_or_else(|| sheet.completed(&blank, now, others)), others)?;
            self.typed = Some(text);
        }
        Ok(())
    }

    /// Takes `sheet`, which is what `text` makes of the open card.
    fn take_typed(&mut self, text: String, sheet: Sheet) {
        // A key that changes no ball, as in a name or a slip, joins the undo step before it.
        let joins_last_step = self.typed.as_deref().is_some_and(|typed| is_one_key_apart(typed, &text))
            && self.card().lines.iter().map(Line::game).eq(sheet.card.lines.iter().map(Line::game))
            && self.steps.undo_steps().last().is_some_and(|step| step.sheet().is_some());
        if joins_last_step {
            self.sheet = sheet;
        } else {
            self.change(sheet);
        }
        self.typed = Some(text);
    }
}

impl Sheet {
    /// The sheet for `text`. Bowlers keep what text can't say, from this card or else from its `earlier`
    /// states, since a line drops off the card while it is being mended.
    pub fn retyped(&self, text: &str, earlier: &[&Card], now: u64) -> Self {
        let (mut entries, mut unread) = (Vec::new(), Vec::new());
        for row in reading::read(text, Some(self.card.format())) {
            match row.entry() {
                Ok(entry) => entries.push(entry),
                Err(_) => unread.push((entries.len(), row)),
            }
        }
        // One bowler too many is enough to be refused.
        entries.truncate(bowling::Card::MAX_BOWLERS + 1);
        let known: Vec<&Card> = [&self.card].into_iter().chain(earlier.iter().copied()).collect();
        let (mut lines, mut new_line) = (Vec::<Line>::new(), self.new_lines(now));
        for (index, entry) in entries.iter().enumerate() {
            let before =
                find_known(&entries, index, &known).filter(|old| lines.iter().all(|it| it.id != old.id));
            lines.push(line_for(entry, before.cloned().unwrap_or_else(|| new_line(entry.name.clone()))));
        }
        if lines.is_empty() && unread.is_empty() {
            lines.push(new_line(Default::default()));
        }
        // Rows of a table are kept as lines, which may be longer.
        let unread = self.unread_from(&unread);
        if engine_card(&lines).is_err() || unread.iter().any(|unread| is_too_long(&unread.text)) {
            return Self {
                stale: Some(StaleText { text: Rc::new(text.into()), starts_card: false }),
                ..self.clone()
            };
        }
        let card = Card { lines, unread, ..self.card.clone() };
        Self { card, stale: None, ..self.clone() }
    }

    /// Joins the lines that have the same number of bowlers above them. A text that has not changed stays
    /// this card's own copy, so that undo keeps it once.
    fn unread_from(&self, lines: &[(usize, Row)]) -> Vec<UnreadText> {
        let join = |run: &[(usize, Row)]| {
            let text =
                run.iter().map(|(_, row)| kept_text(row, self.card.format())).collect::<Vec<_>>().join("\n");
            let known = self.unread_texts().find(|known| ***known == text).cloned();
            UnreadText { bowlers_above: run[0].0, text: known.unwrap_or_else(|| text.into()) }
        };
        lines.chunk_by(|a, b| a.0 == b.0).map(join).collect()
    }
}

/// Who line `index` is: whoever had that name, or else had that place and is being renamed.
fn find_known<'a>(entries: &[Entry], index: usize, known: &[&'a Card]) -> Option<&'a Line> {
    let key = entries[index].name.key();
    let namesakes_above = entries[..index].iter().filter(|entry| entry.name.key() == key).count();
    let by_name =
        |card: &&'a Card| card.lines.iter().filter(|old| old.name().key() == key).nth(namesakes_above);
    known.iter().find_map(by_name).or_else(|| {
        let card = known.iter().find(|card| card.lines.len() == entries.len())?;
        card.lines.get(index).filter(|old| entries.iter().all(|entry| entry.name != *old.name()))
    })
}

fn line_for(entry: &Entry, mut line: Line) -> Line {
    let old_game = std::mem::replace(&mut line.bowler.game, entry.game.clone());
    line.bowler.game.keep_leaves_of(&old_game);
    line.bowler.name = entry.name.clone();
    line
}

fn is_one_key_apart(before: &str, after: &str) -> bool {
    let (short, long) = if before.len() < after.len() { (before, after) } else { (after, before) };
    let same_start: usize =
        short.chars().zip(long.chars()).take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum();
    long[same_start..].chars().skip(1).eq(short[same_start..].chars())
}
