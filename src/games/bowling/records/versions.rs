//! Comparing two versions of a card, which have one id.

use std::collections::HashMap;

use recreo::bowling::{Bowler, CardLine, Entry};

use super::History;
use crate::games::bowling::card::SeriesCard;

/// Two versions that differ in fewer frames than this are one game, of which only the first counts.
const FRAMES_OF_ANOTHER_GAME: usize = 3;

/// Two versions that are both kept, until the user chooses.
#[derive(Clone, Debug, PartialEq)]
pub struct Pair {
    /// The one that was here first.
    pub own: SeriesCard,
    pub restored: SeriesCard,
}

impl Pair {
    pub fn all_in(history: &History) -> Vec<Self> {
        let (mut firsts, mut pairs) = (HashMap::new(), Vec::new());
        for card in history.begun_cards().filter(|card| !card.record.distinct.contains(&card.card().id)) {
            let own = firsts.entry(card.card().id).or_insert_with(|| card.clone());
            pairs.extend((own.id != card.id).then(|| Self { own: own.clone(), restored: card }));
        }
        pairs
    }

    /// Whether the restored one is left out of the statistics meanwhile.
    pub fn is_near_copy(&self) -> bool {
        let (own, restored) = (&self.own.card().lines, &self.restored.card().lines);
        let matched = matching_lines(&self.own, &self.restored);
        let entry_at = |place: Option<usize>| place.map_or(&Entry::Absent, |place| &own[place].entry);
        let unmatched = (0..own.len()).filter(|&place| !matched.contains(&Some(place)));
        let frames =
            matched.iter().zip(restored).map(|(&place, line)| entry_at(place).frames_unlike(&line.entry));
        let others = unmatched.map(|place| own[place].entry.frames_unlike(&Entry::Absent));
        frames.chain(others).sum::<usize>() < FRAMES_OF_ANOTHER_GAME
    }
}

/// The restored cards that are left out of the statistics until the user chooses.
pub fn near_copies(history: &History) -> impl Iterator<Item = SeriesCard> {
    Pair::all_in(history).into_iter().filter(Pair::is_near_copy).map(|pair| pair.restored)
}

/// Whether `card` has every entry of `other`, as it is or with more balls.
pub(super) fn covers(card: &SeriesCard, other: &SeriesCard) -> bool {
    let is_covered = |(place, line): (Option<usize>, &CardLine)| {
        place.map_or(line.entry.is_blank(), |place| line.entry.leads_to(&card.card().lines[place].entry))
    };
    card.record.kind() == other.record.kind()
        && matching_lines(card, other).into_iter().zip(&other.card().lines).all(is_covered)
}

/// For each line of `other`, the place on `card` of that bowler, or else of someone with their name.
pub(super) fn matching_lines(card: &SeriesCard, other: &SeriesCard) -> Vec<Option<usize>> {
    let mut places: Vec<_> =
        other.card().lines.iter().map(|line| card.card().place_of(line.bowler)).collect();
    for (index, (bowler, _)) in other.lines().enumerate() {
        let is_free_namesake = |(place, (own, _)): (usize, (&Bowler, _))| {
            own.name.key() == bowler.name.key() && !places.contains(&Some(place))
        };
        places[index] = places[index].or_else(|| card.lines().enumerate().position(is_free_namesake));
    }
    places
}
