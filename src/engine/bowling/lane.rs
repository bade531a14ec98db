use thiserror::Error;

/// Pins in a full rack.
pub const PINS: u8 = 10;
/// Frames in a game.
pub const FRAMES: usize = 10;
/// The highest score.
pub const PERFECT: u16 = 300;

/// What the next ball faces: which frame and ball it is, and how many pins stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lane {
    frame: u8,
    ball: u8,
    standing: u8,
    new_rack: bool,
    /// The tenth has had a strike or a spare, and so has a third ball.
    extended: bool,
}

/// Why a ball can't have been bowled.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum BallError {
    /// More pins fell than stood.
    #[error("only {standing} pins stand")]
    TooManyPins {
        /// The pins that stood.
        standing: u8,
    },
    /// Only a first ball leaves a split, and it leaves two to nine pins.
    #[error("no split is possible here")]
    MisplacedSplit,
    /// The game has had all its balls.
    #[error("the game is over")]
    GameOver,
}

impl Default for Lane {
    fn default() -> Self {
        Self::start_of(0)
    }
}

impl Lane {
    fn start_of(frame: u8) -> Self {
        Self { frame, ball: 0, standing: PINS, new_rack: true, extended: false }
    }

    /// The frame, from 0. It is [`FRAMES`] once the game is over.
    pub fn frame(self) -> usize {
        self.frame.into()
    }

    /// The ball within the frame, from 0.
    pub fn ball(self) -> usize {
        self.ball.into()
    }

    /// The pins that stand.
    pub fn standing(self) -> u8 {
        self.standing
    }

    /// Whether no ball has been bowled at this rack, so that clearing it is a strike.
    pub fn is_new_rack(self) -> bool {
        self.new_rack
    }

    /// Whether the game has had all its balls.
    pub fn is_over(self) -> bool {
        self.frame() == FRAMES
    }

    pub(super) fn is_tenth(self) -> bool {
        self.frame() == FRAMES - 1
    }

    /// The lane after a ball that fells `pins`.
    pub fn after(self, pins: u8) -> Result<Self, BallError> {
        if self.is_over() {
            return Err(BallError::GameOver);
        }
        let left =
            self.standing.checked_sub(pins).ok_or(BallError::TooManyPins { standing: self.standing })?;
        let cleared = left == 0;
        let extended = self.is_tenth() && (self.extended || cleared);
        let frame_ends = if extended { self.ball == 2 } else { cleared || self.ball == 1 };
        if frame_ends {
            return Ok(Self::start_of(self.frame + 1));
        }
        let standing = if cleared { PINS } else { left };
        Ok(Self { frame: self.frame, ball: self.ball + 1, standing, new_rack: cleared, extended })
    }

    /// How many balls of later frames a ball that fells `pins` adds to this frame.
    pub(super) fn bonus_balls(self, pins: u8) -> usize {
        match (pins == self.standing && !self.is_tenth(), self.new_rack) {
            (true, true) => 2,
            (true, false) => 1,
            (false, _) => 0,
        }
    }
}
