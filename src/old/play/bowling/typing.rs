//! What a change to the text does: it edits the card, or replaces it with another.

use recreo::input::is_too_long;

use super::{FiledCard, Refusal, Scorer, Sheet, Swap};

impl Scorer {
    pub(super) fn retype(&mut self, text: String, now: u64) -> Result<Option<FiledCard>, Refusal> {
        if is_too_long(&text) {
            return Err(Refusal::TextTooLong);
        }
        let recent = self.undo.iter().rev().take(40).filter_map(|swap| match swap {
            Swap::Sheet(sheet) if sheet.started == self.sheet.started => Some(&sheet.card),
            _ => None,
        });
        let sheet = self.sheet.retyped(&text, &recent.collect::<Vec<_>>());
        let mut retired = None;
        if self.sheet.is_replaced_by(&sheet) {
            retired = self.replace_unless_example(Sheet::default().retyped(&text, &[]), now);
        } else {
            let begins_card = self.card().is_blank();
            // Typing a name, or a slip, is part of the step of the ball before it.
            let goes_on = self.typed.as_deref().is_some_and(|typed| is_one_key_apart(typed, &text))
                && self.sheet.has_same_games(&sheet)
                && self.can_undo();
            if goes_on {
                self.sheet = sheet;
            } else {
                self.record(Swap::Sheet(sheet.into()));
            }
            if begins_card {
                self.stamp(now);
            }
        }
        (self.typed, self.picked) = (Some(text), None);
        Ok(retired)
    }
}

fn is_one_key_apart(before: &str, after: &str) -> bool {
    let (short, long) = if before.len() < after.len() { (before, after) } else { (after, before) };
    let same_start: usize =
        short.chars().zip(long.chars()).take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum();
    long[same_start..].chars().skip(1).eq(short[same_start..].chars())
}
