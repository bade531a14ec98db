//! Where each bowler stands on a card.

use recreo::bowling::places;

use super::{Card, Line};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// There is one if the card has handicaps and the bowler an average.
    pub handicap: Option<u16>,
    /// The total, with any handicap.
    pub score: u16,
    /// From 1. There is none for a lone bowler, or before the first ball.
    pub place: Option<usize>,
}

/// Places count every pin that is certain, so strikes that await their bonus are not behind an open frame.
pub fn standings(card: &Card) -> Vec<Standing> {
    let is_decided = card.is_decided();
    let certain = |line: &Line| {
        let game = line.game();
        let pins = if is_decided || line.has_left { game.total() } else { game.worst_possible() };
        pins + card.handicap(line).unwrap_or(0)
    };
    let has_places = card.is_group() && !card.is_blank();
    let standing = |(line, place): (&Line, usize)| {
        let handicap = card.handicap(line);
        Standing {
            handicap,
            score: line.game().total() + handicap.unwrap_or(0),
            place: has_places.then_some(place),
        }
    };
    let places = places(&card.lines().iter().map(certain).collect::<Vec<_>>());
    card.lines().iter().zip(places).map(standing).collect()
}
