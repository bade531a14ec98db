//! What the history lists and counts.

use std::cmp::Reverse;

use recreo::bowling::{Bowler, CardLine};

use crate::games::bowling::card::SeriesCard;
use crate::games::bowling::records::History;

/// The first card of each series, the newest first. One that has not begun is the newest of all.
pub fn nights(history: &History) -> Vec<SeriesCard> {
    let mut nights = history.series();
    nights.sort_by_key(|first| Reverse((first.card().date.is_none(), first.card().date, first.record.order)));
    nights
}

/// The lines of `card` that are someone's game, finished or not.
pub fn played_lines(card: &SeriesCard) -> impl Iterator<Item = (&Bowler, &CardLine)> {
    card.lines().filter(|(_, line)| line.is_counted && !line.entry.is_blank() && !line.is_absent())
}

/// The score of each finished game, of all bowlers and kinds.
pub fn finished_scores(cards: &[SeriesCard]) -> impl Iterator<Item = u16> {
    cards.iter().flat_map(played_lines).filter_map(|(_, line)| line.entry.final_score())
}
