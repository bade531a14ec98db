//! Which games of a text are in the history already, and so which are added.

use std::collections::HashMap;
use std::rc::Rc;

use recreo::bowling::{Entry, NaiveDate};

use super::{GameKey, ListedGame, Listing};
use crate::games::bowling::card::{Refusal, SeriesId};
use crate::games::bowling::records::{History, MAX_GAMES, MAX_GAMES_REACHED};

/// The games whose box the user has ticked or cleared.
pub type Ticks = Rc<HashMap<GameKey, bool>>;

/// What an import does with a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decision {
    /// Set if the history has the same game.
    pub original: Option<Original>,
    pub is_taken: bool,
}

/// Where the history has a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Original {
    Alone,
    /// It is on a card with other bowlers, in this series.
    InGroup(SeriesId),
}

/// For each game of `listing`. One game in the history stands for one here, so two equal scores on one night are
/// two games.
///
/// A final score is the same as a finished game of that bowler, day and score. A whole game of balls that the text
/// gives no date is known on any day.
pub fn decide_games(listing: &Listing, ticks: &Ticks, history: &History) -> Vec<Decision> {
    let cards: Vec<_> = history.begun_cards().collect();
    let mut kept = HashMap::<_, Vec<(Option<NaiveDate>, &Entry, Original)>>::new();
    for card in &cards {
        let original = card.id.filter(|_| card.card().is_group()).map_or(Original::Alone, Original::InGroup);
        for (bowler, line) in card.lines().filter(|(_, line)| line.is_counted) {
            let alike = kept.entry((bowler.name.key(), card.record.kind(), line.entry.total())).or_default();
            alike.push((card.card().date, &line.entry, original));
        }
    }
    let mut take_original = |game: &ListedGame| {
        let alike =
            kept.get_mut(&(game.found.name.key(), game.found.terms.kind, Some(game.found.play.score())))?;
        let entry = game.found.play.entry();
        let index = alike.iter().position(|&(day, own, _)| match (&entry, own) {
            (Entry::Balls(balls), Entry::Balls(_)) => {
                (game.day == day || game.date.is_none() && balls.is_finished())
                    && entry.frames_unlike(own) == 0
            }
            _ => game.day == day && !own.is_open() && !entry.is_open(),
        })?;
        Some(alike.swap_remove(index).2)
    };
    // Of two equal games, the one that was just added is the one that was not left out.
    let (unwanted, wanted): (Vec<_>, Vec<_>) =
        listing.games.iter().enumerate().partition(|(_, game)| ticks.get(&game.key) == Some(&false));
    let mut decisions = vec![Decision { original: None, is_taken: false }; listing.games.len()];
    for (index, game) in wanted.into_iter().chain(unwanted) {
        let original = take_original(game);
        decisions[index] =
            Decision { original, is_taken: ticks.get(&game.key).copied().unwrap_or(original.is_none()) };
    }
    decisions
}

/// How many games the history may have once `listing` is added. Its own file may hold its open cards too.
pub(super) fn limit_for(listing: &Listing) -> usize {
    let size = listing.games.len() + listing.absences.len();
    if listing.is_own_file() { size.clamp(MAX_GAMES, MAX_GAMES_REACHED) } else { MAX_GAMES }
}

/// Refuses more new games than even an empty history could take.
pub fn check_new_games(listing: &Listing, new: usize) -> Result<(), Refusal> {
    if new > limit_for(listing) { Err(Refusal::TooManyGames) } else { Ok(()) }
}
