//! Who is ahead on a card, and who won it.

use recreo::bowling::{Card, Handicap, places};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// There is one if the option is on and the bowler has an average.
    pub handicap: Option<u16>,
    /// The total, with any handicap.
    pub score: u16,
    /// From 1. There is none for a lone bowler, or before anyone has scored.
    pub place: Option<usize>,
}

/// Each bowler's standing. An average typed on the card wins over the one in `history_averages`.
pub fn standings(card: &Card, rule: Option<Handicap>, history_averages: &[Option<u16>]) -> Vec<Standing> {
    let bowlers = card.bowlers().iter().zip(history_averages);
    let (handicaps, scores): (Vec<_>, Vec<_>) = bowlers
        .map(|(bowler, &from_history)| {
            let handicap =
                rule.zip(bowler.average.or(from_history)).map(|(rule, average)| rule.pins(average));
            (handicap, bowler.game.total() + handicap.unwrap_or(0))
        })
        .unzip();
    let has_places = scores.len() > 1 && scores.iter().any(|&score| score > 0);
    let standing = |(index, place)| Standing {
        handicap: handicaps[index],
        score: scores[index],
        place: has_places.then_some(place),
    };
    places(&scores).into_iter().enumerate().map(standing).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardResult {
    /// A lone bowler's total, with no handicap.
    Solo(u16),
    /// `index` is the winner's place on the card.
    Winner {
        index: usize,
        score: u16,
    },
    Tie(u16),
}

impl CardResult {
    pub fn of(card: &Card, standings: &[Standing]) -> Self {
        let score = standings.iter().map(|standing| standing.score).max().unwrap_or(0);
        let leaders: Vec<_> = (0..standings.len()).filter(|&index| standings[index].score == score).collect();
        match (card.bowlers(), leaders.as_slice()) {
            ([alone], _) => Self::Solo(alone.game.total()),
            (_, &[index]) => Self::Winner { index, score },
            _ => Self::Tie(score),
        }
    }
}
