use super::{FRAMES, Game, Mark, Throw};

/// What a card says of one bowler.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    /// Their balls so far.
    Balls(Game),
    /// A final score with no balls, from 0 to 300.
    Total(u16),
    /// They were not there.
    Absent,
}

impl Entry {
    /// Its balls, if it is of that kind.
    pub fn game(&self) -> Option<&Game> {
        match self {
            Self::Balls(game) => Some(game),
            Self::Total(_) | Self::Absent => None,
        }
    }

    /// Whether it is a game with no balls yet.
    pub fn is_blank(&self) -> bool {
        self.game().is_some_and(|game| game.throws().is_empty())
    }

    /// Whether it has balls left to bowl.
    pub fn is_open(&self) -> bool {
        self.game().is_some_and(|game| !game.is_finished())
    }

    /// The last known total. There is none for someone absent.
    pub fn total(&self) -> Option<u16> {
        match self {
            Self::Balls(game) => Some(game.total()),
            Self::Total(total) => Some(*total),
            Self::Absent => None,
        }
    }

    /// The score, if the game is finished.
    pub fn final_score(&self) -> Option<u16> {
        if self.is_open() { None } else { self.total() }
    }

    /// How many of its frames would be dropped or changed if `other` took its place. A total is ten frames.
    pub fn frames_lost_to(&self, other: &Self) -> usize {
        match self {
            Self::Total(_) if self != other => FRAMES,
            _ => (0..FRAMES).filter(|&frame| !other.marks(frame).starts_with(&self.marks(frame))).count(),
        }
    }

    /// In how many frames the two differ. A total is ten frames.
    pub fn frames_unlike(&self, other: &Self) -> usize {
        match (self, other) {
            (Self::Total(_), _) | (_, Self::Total(_)) if self != other => FRAMES,
            _ => (0..FRAMES).filter(|&frame| self.marks(frame) != other.marks(frame)).count(),
        }
    }

    /// Whether `other` is the same as this one, or this one with more balls.
    pub fn leads_to(&self, other: &Self) -> bool {
        if *self == Self::Absent { *other == Self::Absent } else { self.frames_lost_to(other) == 0 }
    }

    fn marks(&self, frame: usize) -> Vec<Mark> {
        self.game().into_iter().flat_map(|game| game.frame_throws(frame)).map(Throw::mark).collect()
    }
}
