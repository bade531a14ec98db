//! One bowler's part of a card.

use recreo::bowling::{Bowler, Format, Game, Mark, Stats};
use recreo::input::Name;
use recreo::lane::Level;
use serde::{Deserialize, Serialize};

/// Tells a bowler from the others of a series, whatever their name or place on the card.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct BowlerId(pub u64);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    pub id: BowlerId,
    /// Its `earlier` holds only those games of the series that have no card in the history.
    pub bowler: Bowler,
    /// Empty for someone in no team.
    pub team: Name,
    /// They keep what they have scored, and are not in the next game.
    pub has_left: bool,
    /// Their average in the history when they came onto the card, so that later games don't change it.
    pub past_average: Option<u16>,
    /// A handicap that a link gave in pins. It wins over both averages.
    pub given_handicap: Option<u16>,
    /// On the lane, the computer may bowl a line.
    pub computer: Option<Level>,
    pub has_bumpers: bool,
    /// Set for a game that was imported with no balls.
    pub final_score: Option<u16>,
}

/// A level's name in files.
pub fn level_code(level: Level) -> &'static str {
    match level {
        Level::Beginner => "beginner",
        Level::Regular => "regular",
        Level::Expert => "expert",
    }
}

/// All that a written game tells of its balls.
pub(super) fn marks_of(game: &Game) -> Vec<Mark> {
    game.throws().iter().map(|throw| throw.mark()).collect()
}

impl Line {
    pub(super) fn new(id: BowlerId, name: Name, format: Format) -> Self {
        Self { id, bowler: Bowler::new(name, Game::new(format)), ..Self::default() }
    }

    pub fn name(&self) -> &Name {
        &self.bowler.name
    }

    pub fn game(&self) -> &Game {
        &self.bowler.game
    }

    pub fn total(&self) -> u16 {
        self.final_score.unwrap_or_else(|| self.game().total())
    }

    pub fn is_finished(&self) -> bool {
        self.final_score.is_some() || self.game().is_finished()
    }

    /// A final score counts in the average, and in no figure about balls.
    pub(super) fn count_in(&self, stats: &mut Stats) {
        stats.add(self.game());
        stats.scores.extend(self.final_score);
    }

    pub fn is_named(&self) -> bool {
        !self.name().as_str().is_empty()
    }

    pub fn has_team(&self) -> bool {
        !self.team.as_str().is_empty()
    }

    pub fn has_bowled(&self) -> bool {
        !self.game().throws().is_empty() || self.final_score.is_some()
    }

    /// Whether they have balls left, but were skipped or have left.
    pub fn is_away(&self) -> bool {
        (self.has_left || self.bowler.skipped) && !self.game().is_finished()
    }

    pub(super) fn can_bowl(&self) -> bool {
        !self.has_left && !self.game().is_finished()
    }

    pub(super) fn is_mid_frame(&self) -> bool {
        self.game().lane().ball() > 0 && !self.is_away()
    }
}
