use std::ops::Range;

use super::{Ball, BallError, FRAMES, Format, Lane, Leave, Mark, PINS};

/// One bowler's game, finished or not. It is always legal.
///
/// It is written (`to_string`) in the standard notation, and read (`parse`) from any line that
/// [`read_card_line`](super::read_card_line) takes as balls.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Game {
    throws: Vec<Throw>,
    lane: Lane,
    format: Format,
    /// For each frame, the pins that its second ball left, where that is known.
    missed: [Option<Leave>; FRAMES],
}

/// A ball, with what it faced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Throw {
    /// The ball.
    pub ball: Ball,
    /// The lane before it.
    pub lane: Lane,
}

/// A frame that has been begun. Its ranges index [`Game::throws`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Frame {
    /// Its own balls, the tenth's bonus balls included.
    pub balls: Range<usize>,
    /// The balls bowled so far that count toward it.
    pub counted: Range<usize>,
    /// The score up to and including it, once that is known.
    pub running_total: Option<u16>,
}

impl Throw {
    /// How a score sheet shows it.
    pub fn mark(self) -> Mark {
        let pins = self.ball.pins();
        match self.ball {
            Ball::Foul => Mark::Foul,
            _ if pins == self.lane.standing() && self.lane.is_new_rack() => Mark::Strike,
            _ if pins == self.lane.standing() => Mark::Spare,
            _ if pins == 0 => Mark::Miss,
            ball if ball.is_split() => Mark::Split(pins),
            _ => Mark::Pins(pins),
        }
    }
}

impl Game {
    /// A game with no balls yet.
    pub fn new(format: Format) -> Self {
        Self { format, ..Self::default() }
    }

    /// How its balls go down on the card.
    pub fn format(&self) -> Format {
        self.format
    }

    /// Adds a ball, or changes nothing.
    pub fn bowl(&mut self, ball: Ball) -> Result<(), BallError> {
        let lane = self.lane;
        let possible = match ball {
            Ball::Split(pins) => lane.is_new_rack() && (1..=PINS - 2).contains(&pins),
            Ball::Leaving(_) => lane.is_new_rack(),
            Ball::Pins(_) | Ball::Foul => true,
        };
        if !possible {
            return Err(BallError::MisplacedSplit);
        }
        let ball = self.format.recorded(ball, lane);
        self.lane = lane.after(ball.pins())?;
        self.throws.push(Throw { ball, lane });
        Ok(())
    }

    /// The pins that stood after the second ball of `frame`, if [`Game::note_missed`] was told.
    pub fn missed(&self, frame: usize) -> Option<Leave> {
        *self.missed.get(frame)?
    }

    /// Notes which pins stood after the second ball of `frame`. Returns whether its balls can have left
    /// those; if not, nothing changes.
    pub fn note_missed(&mut self, frame: usize, pins: Leave) -> bool {
        let throws: Vec<_> = self.frame_throws(frame).collect();
        let [.., first, second] = throws[..] else { return false };
        let stood_before = match first.ball {
            Ball::Leaving(leave) => pins.bits() & !leave.bits() == 0,
            _ => true,
        };
        let left = second.lane.standing() - second.ball.pins();
        let is_possible = !second.lane.is_new_rack() && left > 0 && pins.count() == left && stood_before;
        if is_possible {
            self.missed[frame] = Some(pins);
        }
        is_possible
    }

    /// The balls so far, in order.
    pub fn throws(&self) -> &[Throw] {
        &self.throws
    }

    /// What the next ball faces.
    pub fn lane(&self) -> Lane {
        self.lane
    }

    /// Whether it has had all its balls.
    pub fn is_finished(&self) -> bool {
        self.lane.is_over()
    }

    /// The frames begun so far.
    pub fn frames(&self) -> Vec<Frame> {
        let mut frames = Vec::with_capacity(FRAMES);
        let (mut start, mut total) = (0, Some(0));
        for own in self.throws.chunk_by(|a, b| a.lane.frame() == b.lane.frame()) {
            let balls = start..start + own.len();
            let Throw { ball, lane } = self.throws[balls.end - 1];
            let needed = balls.end + lane.bonus_balls(ball.pins());
            let counted = start..needed.min(self.throws.len());
            let known = lane.frame() < self.lane.frame() && counted.end == needed;
            let worth: u16 = self.throws[counted.clone()].iter().map(|t| u16::from(t.ball.pins())).sum();
            total = total.filter(|_| known).map(|total| total + worth);
            start = balls.end;
            frames.push(Frame { balls, counted, running_total: total });
        }
        frames
    }

    /// The last known running total, or 0.
    pub fn total(&self) -> u16 {
        self.frames().iter().rev().find_map(|frame| frame.running_total).unwrap_or(0)
    }

    /// The final score if every remaining ball clears what stands.
    pub fn best_possible(&self) -> u16 {
        let mut best = self.clone();
        while best.bowl(Ball::Pins(best.lane.standing())).is_ok() {}
        best.total()
    }

    /// The final score if every remaining ball misses.
    pub fn worst_possible(&self) -> u16 {
        let mut worst = self.clone();
        while worst.bowl(Ball::Pins(0)).is_ok() {}
        worst.total()
    }

    /// Whether `frame` has the same marks in both games.
    pub fn same_frame(&self, other: &Self, frame: usize) -> bool {
        self.frame_throws(frame).map(Throw::mark).eq(other.frame_throws(frame).map(Throw::mark))
    }

    /// Takes from `other` which pins stood, wherever a frame begins with the same marks in both.
    /// Text can't say that, so a game read again from its text would otherwise forget it.
    pub fn keep_leaves_of(&mut self, other: &Self) {
        for own in self.throws.chunk_by_mut(|a, b| a.lane.frame() == b.lane.frame()) {
            let theirs = other.frame_throws(own[0].lane.frame());
            for (mine, theirs) in own.iter_mut().zip(theirs).take_while(|(a, b)| a.mark() == b.mark()) {
                mine.ball = theirs.ball;
            }
        }
        self.keep_missed_of(other);
    }

    /// Takes from `other` what its second balls left, wherever that is still possible.
    pub(super) fn keep_missed_of(&mut self, other: &Self) {
        for (frame, pins) in other.missed.iter().enumerate() {
            if let Some(pins) = pins.filter(|_| self.same_frame(other, frame)) {
                self.note_missed(frame, pins);
            }
        }
    }

    pub(super) fn frame_throws(&self, frame: usize) -> impl Iterator<Item = Throw> {
        self.throws.iter().copied().filter(move |throw| throw.lane.frame() == frame)
    }

    /// The game as it stood before ball `index`.
    pub(crate) fn before(&self, index: usize) -> Option<Self> {
        let lane = self.throws.get(index)?.lane;
        Some(Self { throws: self.throws[..index].to_vec(), lane, ..Self::new(self.format) })
    }
}
