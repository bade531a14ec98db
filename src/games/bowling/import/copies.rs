//! Which games of a text are in the history already.

use std::collections::HashMap;

use recreo::bowling::{Entry, NaiveDate};

use super::{LeftOut, ListedGame};
use crate::games::bowling::records::History;

/// For each of `games`, whether the history has it. One game there stands for one here, so two equal
/// scores on one night are two games.
///
/// A final score is the same as a finished game of that bowler, day and score. With no date, balls are
/// known by themselves on any day, and a final score is today's.
pub fn find_copies(
    games: &[ListedGame],
    left_out: &LeftOut,
    history: &History,
    today: NaiveDate,
) -> Vec<bool> {
    let cards: Vec<_> = history.begun_cards().collect();
    let mut kept = HashMap::<_, Vec<(Option<NaiveDate>, &Entry)>>::new();
    for card in &cards {
        for (bowler, line) in card.lines().filter(|(_, line)| line.is_counted) {
            let alike = kept.entry((bowler.name.key(), card.record.kind(), line.entry.total())).or_default();
            alike.push((card.card().date, &line.entry));
        }
    }
    let mut take_copy = |game: &ListedGame| {
        let entry = game.found.play.entry();
        let alike = kept.get_mut(&(game.found.name.key(), game.kind(), entry.total()))?;
        let index = alike.iter().position(|&(day, own)| match (&entry, own) {
            (Entry::Balls(_), Entry::Balls(_)) => {
                (game.day.is_none() || game.day == day) && entry.frames_unlike(own) == 0
            }
            _ => game.day.or(Some(today)) == day && !own.is_open() && !entry.is_open(),
        })?;
        Some(alike.swap_remove(index))
    };
    // Of two equal games, the one that was just added is the one that was not left out.
    let (unwanted, wanted): (Vec<_>, Vec<_>) =
        games.iter().enumerate().partition(|(_, game)| left_out.contains(&game.key));
    let mut copies = vec![false; games.len()];
    for (index, game) in wanted.into_iter().chain(unwanted) {
        copies[index] = take_copy(game).is_some();
    }
    copies
}
