use serde::{Deserialize, Serialize};

/// What a column holds. docs/files.md explains each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Name,
    Date,
    Score,
    Marks,
    Frame,
    Ball,
    FrameNumber,
    Running,
    Total,
    Team,
    Handicap,
    Match,
    Absent,
    Format,
    Computer,
    Skip,
}

/// A column's role, or why that is a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proposal {
    Settled(Role),
    Asked(Doubt),
}

/// Why a column is asked about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// Its cells could be scores, and its heading doesn't say so.
    Scores,
    /// It could as well be a sum, an average or a score with its handicap.
    SecondScore,
    /// Its heading is for scores, but no cell is over 30.
    Points,
    /// `81` under `1` could be a frame or a child's score.
    FramesOrScores,
    /// The numbers under `1, 2, 3` rise as running totals do.
    RisingNumbers,
    /// They don't, and may be one score a week.
    OtherNumbers,
    /// It is a total with nothing to add up, which may be a season's pins.
    LoneTotal,
    /// It may hold the games, as no other column does.
    Games,
    Balls,
    Names,
    Dates,
    /// Its heading or some of its cells point to this role, and the rest doesn't.
    Misfit(Role),
}

impl Role {
    /// Each with its name for programs.
    pub const ALL: [(Self, &str); 16] = [
        (Self::Name, "name"),
        (Self::Date, "date"),
        (Self::Score, "score"),
        (Self::Marks, "marks"),
        (Self::Frame, "frame"),
        (Self::Ball, "ball"),
        (Self::FrameNumber, "frame-number"),
        (Self::Running, "running"),
        (Self::Total, "total"),
        (Self::Team, "team"),
        (Self::Handicap, "handicap"),
        (Self::Match, "match"),
        (Self::Absent, "absent"),
        (Self::Format, "format"),
        (Self::Computer, "computer"),
        (Self::Skip, "skip"),
    ];

    /// Whether its cells say which pins fell.
    pub fn has_balls(self) -> bool {
        matches!(self, Self::Marks | Self::Frame | Self::Ball)
    }

    pub fn gives_games(self) -> bool {
        self.has_balls() || matches!(self, Self::Score | Self::Running)
    }
}

impl Doubt {
    /// The likeliest first.
    pub fn likely_roles(self) -> Vec<Role> {
        use Role::*;
        match self {
            Self::Scores => vec![Score, Total, Handicap, Skip],
            Self::SecondScore => vec![Total, Score, Skip],
            Self::Points => vec![Skip, Score, Ball],
            Self::FramesOrScores => vec![Score, Frame, Skip],
            Self::RisingNumbers => vec![Running, Score, Skip],
            Self::OtherNumbers => vec![Score, Running, Skip],
            Self::LoneTotal => vec![Score, Skip],
            Self::Games => vec![Score, Marks, Frame, Skip],
            Self::Balls => vec![Ball, Frame, Score, Skip],
            Self::Names => vec![Name, Team, Skip],
            Self::Dates => vec![Date, Skip],
            Self::Misfit(role) => vec![role, Skip],
        }
    }
}

impl Proposal {
    pub fn role(self) -> Option<Role> {
        match self {
            Self::Settled(role) => Some(role),
            Self::Asked(_) => None,
        }
    }

    /// Whether it is settled as a role that passes `test`, or asks about one.
    pub(super) fn may_be(self, test: impl Fn(Role) -> bool) -> bool {
        match self {
            Self::Settled(role) => test(role),
            Self::Asked(doubt) => doubt.likely_roles().into_iter().any(test),
        }
    }
}
