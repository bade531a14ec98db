//! Which games of a text are in the history already.

use std::collections::HashMap;

use recreo::bowling::Mark;

use super::{Calendar, LeftOut, ListedGame};
use crate::games::bowling::model::History;
use crate::games::bowling::model::line::marks_of;
use crate::games::bowling::model::reading::Day;

/// For each of `games`, whether the history has it. One game there stands for one here, so two equal
/// scores on one night are two games.
///
/// A final score is the same as a finished game of that bowler, day and score. With no date, balls are
/// known by themselves on any day, and a final score is today's.
pub fn find_copies(
    games: &[ListedGame],
    left_out: &LeftOut,
    history: &History,
    calendar: Calendar,
    now: u64,
) -> Vec<bool> {
    let mut kept = HashMap::<_, Vec<(Day, Option<Vec<Mark>>, bool)>>::new();
    for card in history.cards() {
        let day = (calendar.day_of)(card.date);
        for line in card.lines() {
            let marks = line.final_score.is_none().then(|| marks_of(line.game()));
            let alike = kept.entry((line.name().key(), card.kind(), line.total())).or_default();
            alike.push((day, marks, line.is_finished()));
        }
    }
    let today = (calendar.day_of)(now);
    let mut take_copy = |game: &ListedGame| {
        let play = &game.found.play;
        let alike = kept.get_mut(&(game.found.name.key(), game.kind(), play.score()))?;
        let marks = play.game().map(marks_of);
        let index = alike.iter().position(|(day, kept_marks, is_finished)| match (&marks, kept_marks) {
            (Some(marks), Some(kept_marks)) => game.day.is_none_or(|it| it == *day) && marks == kept_marks,
            _ => game.day.unwrap_or(today) == *day && *is_finished && play.is_finished(),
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
