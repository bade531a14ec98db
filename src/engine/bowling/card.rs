use thiserror::Error;

use super::Game;
use crate::input::Name;

/// A line of the card.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bowler {
    /// Who bowls it.
    pub name: Name,
    /// The game in play.
    pub game: Game,
    /// The scores of the earlier games of the series.
    pub earlier: Vec<u16>,
    /// An average to take the handicap from, instead of the history's.
    pub average: Option<u16>,
    /// The turn passes over this bowler while anyone else has a ball left.
    pub skipped: bool,
}

impl Bowler {
    /// A bowler with no series behind them.
    pub fn new(name: Name, game: Game) -> Self {
        Self { name, game, ..Self::default() }
    }

    /// The earlier games and this one, added up.
    pub fn series_total(&self) -> u32 {
        self.earlier.iter().chain(&[self.game.total()]).map(|&score| u32::from(score)).sum()
    }
}

/// One to [`Card::MAX_BOWLERS`] bowlers, in their order of play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card(Vec<Bowler>);

/// Why some bowlers don't make a card.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum CardError {
    /// There is none.
    #[error("no bowlers")]
    NoBowlers,
    /// There are more than [`Card::MAX_BOWLERS`].
    #[error("too many bowlers")]
    TooManyBowlers,
}

impl Default for Card {
    fn default() -> Self {
        Self(vec![Bowler::default()])
    }
}

impl Card {
    /// The most bowlers on a card.
    pub const MAX_BOWLERS: usize = 12;

    /// A card for `bowlers`, in that order.
    pub fn new(bowlers: Vec<Bowler>) -> Result<Self, CardError> {
        match bowlers.len() {
            0 => Err(CardError::NoBowlers),
            1..=Self::MAX_BOWLERS => Ok(Self(bowlers)),
            _ => Err(CardError::TooManyBowlers),
        }
    }

    /// The bowlers, in order.
    pub fn bowlers(&self) -> &[Bowler] {
        &self.0
    }

    /// The bowlers, to change or reorder.
    pub fn bowlers_mut(&mut self) -> &mut [Bowler] {
        &mut self.0
    }

    /// Who bowls next: the first bowler in the earliest open frame.
    pub fn turn(&self) -> Option<usize> {
        let open = self.0.iter().enumerate().filter(|(_, bowler)| !bowler.game.is_finished());
        open.min_by_key(|(_, bowler)| (bowler.skipped, bowler.game.lane().frame())).map(|(index, _)| index)
    }

    /// Whether no ball has been bowled.
    pub fn is_blank(&self) -> bool {
        self.0.iter().all(|bowler| bowler.game.throws().is_empty())
    }

    /// Whether everyone has finished.
    pub fn is_finished(&self) -> bool {
        self.turn().is_none()
    }

    /// The same bowlers with new games, and these games added to their series.
    pub fn next_game(&self) -> Self {
        let mut next = self.clone();
        for bowler in &mut next.0 {
            let game = std::mem::take(&mut bowler.game);
            bowler.earlier.extend((!game.throws().is_empty()).then(|| game.total()));
            bowler.skipped = false;
        }
        next
    }
}

/// Each score's place, from 1. Equal scores share a place.
pub fn places(scores: &[u16]) -> Vec<usize> {
    scores.iter().map(|score| 1 + scores.iter().filter(|&other| other > score).count()).collect()
}
