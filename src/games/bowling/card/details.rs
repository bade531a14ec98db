//! What can be changed of a card without bowling on it: its date, its entries and its series' note.

use recreo::bowling::{BowlerId, CardLine, Entry, NaiveDate, Series};

use super::{Refusal, SeriesCard, read_score};
use crate::state::value::{check_length, read_date};

/// The form, as it is typed.
#[derive(Clone, Debug, PartialEq)]
pub struct Details {
    pub date: String,
    /// Whether a new date is that of the series' other games too.
    pub dates_series: bool,
    pub note: String,
    /// Each bowler's kind of entry, and the total for if that is its kind.
    pub entries: Vec<(BowlerId, EntryKind, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryKind {
    Balls,
    Total,
    Absent,
}

impl EntryKind {
    pub const ALL: [Self; 3] = [Self::Balls, Self::Total, Self::Absent];

    fn of(entry: &Entry) -> Self {
        match entry {
            Entry::Balls(_) => Self::Balls,
            Entry::Total(_) => Self::Total,
            Entry::Absent => Self::Absent,
        }
    }
}

impl Details {
    pub fn of(card: &SeriesCard, today: NaiveDate) -> Self {
        let entry = |line: &CardLine| {
            let total = line.entry.final_score().map(|total| total.to_string());
            (line.bowler, EntryKind::of(&line.entry), total.unwrap_or_default())
        };
        Self {
            date: card.card().date.unwrap_or(today).to_string(),
            dates_series: true,
            note: card.series().note.clone(),
            entries: card.card().lines.iter().map(entry).collect(),
        }
    }

    /// Whether it would take balls, or a total, off the card.
    pub fn drops_scores(&self, card: &SeriesCard) -> bool {
        let drops = |entry: &Entry, kind| EntryKind::of(entry) != kind && !entry.leads_to(&Entry::Absent);
        let mut entries = self.entries.iter();
        entries
            .any(|&(bowler, kind, _)| card.card().line(bowler).is_some_and(|line| drops(&line.entry, kind)))
    }

    /// Changes the series' card in this place. A card with no date yet is shown with `today`.
    pub fn apply(&self, series: &mut Series, index: usize, today: NaiveDate) -> Result<(), Refusal> {
        let date = read_date(&self.date).map_err(Refusal::Value)?;
        if date != series.cards[index].date.unwrap_or(today) {
            let cards =
                if self.dates_series { &mut series.cards[..] } else { &mut series.cards[index..=index] };
            cards.iter_mut().for_each(|card| card.date = Some(date));
        }
        if self.note != series.note {
            check_length(&self.note).map_err(Refusal::Value)?;
            series.note = self.note.trim().into();
        }
        for (bowler, kind, total) in &self.entries {
            let line = series.cards[index].line_mut(*bowler).ok_or(Refusal::Outdated)?;
            let entry = match kind {
                EntryKind::Balls if line.entry.game().is_some() => continue,
                EntryKind::Balls => CardLine::blank(*bowler, series.format).entry,
                EntryKind::Total => Entry::Total(read_score(total).map_err(Refusal::Total)?),
                EntryKind::Absent => Entry::Absent,
            };
            line.is_counted |= entry != line.entry;
            line.entry = entry;
        }
        Ok(())
    }
}
