//! The wins of earlier games, and what one match loses to the next.

use recreo::snakes::Outcome;

use super::Match;
use crate::games::snakes::model::Setup;
use crate::state::Model;

/// The most that one match would lose if another took its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// The other is the same game, at an earlier move.
    LaterMoves,
    Game,
    Tally,
    /// Those of the players who leave.
    Wins,
    Names,
}

impl Match {
    /// The next game. Whoever plays in both keeps their wins.
    pub fn followed_by(&self, setup: Setup) -> Self {
        let (tally, seats) = (self.tally(), setup.seats_in(&self.setup));
        let ties = seats.iter().any(Option::is_some).then_some(self.setup.players.len());
        Self {
            earlier_results: seats
                .into_iter()
                .chain([ties])
                .map(|seat| seat.map_or(0, |seat| tally[seat]))
                .collect(),
            away: if setup == self.setup { self.away } else { Default::default() },
            ..Self::new(setup)
        }
    }

    pub fn loss_to(&self, next: &Self) -> Option<Loss> {
        let (results, kept) = (self.tally().iter().sum(), next.earlier_results.iter().sum::<u64>());
        if self.carried_on_by(next).as_ref() == Some(next) {
            None
        } else if self.is_in_progress() {
            Some(if next.carried_on_by(self).is_some() { Loss::LaterMoves } else { Loss::Game })
        } else if kept < results {
            Some(if kept == 0 { Loss::Tally } else { Loss::Wins })
        } else {
            (!next.setup.has_names_of(&self.setup)).then_some(Loss::Names)
        }
    }

    /// Wins by seat, then ties, this game included.
    pub fn tally(&self) -> Vec<u64> {
        let mut tally = self.earlier_results.clone();
        match self.game.outcome() {
            Some(Outcome::Winner(seat)) => tally[seat] += 1,
            Some(Outcome::Tie) => tally[self.setup.rules.players()] += 1,
            None => {}
        }
        tally
    }

    pub fn has_tally(&self) -> bool {
        self.is_over() || self.has_earlier_results()
    }

    pub fn has_earlier_results(&self) -> bool {
        self.earlier_results.iter().any(|&wins| wins > 0)
    }
}
