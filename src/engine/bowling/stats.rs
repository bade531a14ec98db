use super::{Ball, Entry, Game, Leave, Mark, PERFECT, PINS};

/// So many in so many chances.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rate {
    /// What was achieved.
    pub made: u32,
    /// The chances there were.
    pub chances: u32,
}

impl Rate {
    fn add(&mut self, made: impl Into<u32>) {
        self.made += made.into();
        self.chances += 1;
    }

    /// The mean per chance, if there was any.
    pub fn mean(self) -> Option<f64> {
        (self.chances > 0).then(|| f64::from(self.made) / f64::from(self.chances))
    }
}

/// A leave, and how often the second ball cleared it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LeaveRecord {
    /// The pins left.
    pub leave: Leave,
    /// Spares made from it.
    pub converted: Rate,
}

/// A bowler's figures. They count racks, so those of the tenth are included.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// The score of each finished game, in order.
    pub scores: Vec<u16>,
    /// Strikes, per newly set rack.
    pub strikes: Rate,
    /// Spares, per second ball.
    pub spares: Rate,
    /// First-ball pins, per newly set rack.
    pub first_ball: Rate,
    /// The leaves that were recorded, the commonest first.
    pub leaves: Vec<LeaveRecord>,
}

impl Stats {
    /// Counts one more game.
    pub fn add(&mut self, game: &Game) {
        self.scores.extend(game.is_finished().then(|| game.total()));
        let mut previous = None;
        for throw in game.throws() {
            if throw.lane.is_new_rack() {
                self.strikes.add(throw.mark() == Mark::Strike);
                self.first_ball.add(throw.ball.pins());
            } else {
                let spare = throw.mark() == Mark::Spare;
                self.spares.add(spare);
                if let Some(Ball::Leaving(leave)) = previous.filter(|_| throw.lane.standing() < PINS) {
                    self.add_leave(leave, spare);
                }
            }
            previous = Some(throw.ball);
        }
    }

    /// Counts an entry, if it is finished. A total alone counts in no figure about balls.
    pub fn add_entry(&mut self, entry: &Entry) {
        match entry {
            Entry::Balls(game) if game.is_finished() => self.add(game),
            _ => self.scores.extend(entry.final_score()),
        }
    }

    fn add_leave(&mut self, leave: Leave, converted: bool) {
        let index = self.leaves.iter().position(|record| record.leave == leave).unwrap_or_else(|| {
            self.leaves.push(LeaveRecord { leave, converted: Rate::default() });
            self.leaves.len() - 1
        });
        // Changing places with the first of its equals keeps the list in order.
        let chances = self.leaves[index].converted.chances;
        let first_equal = self.leaves.partition_point(|record| record.converted.chances > chances);
        self.leaves.swap(index, first_equal);
        self.leaves[first_equal].converted.add(converted);
    }

    /// The sum of the finished games.
    pub fn pins(&self) -> u64 {
        self.scores.iter().copied().map(u64::from).sum()
    }

    /// Pins per finished game, rounded down.
    pub fn average(&self) -> Option<u16> {
        average(&self.scores)
    }

    /// Spares, per recorded leave of one pin.
    pub fn single_pins(&self) -> Rate {
        let singles = self.leaves.iter().filter(|record| record.leave.count() == 1);
        singles.fold(Rate::default(), |sum, LeaveRecord { converted, .. }| Rate {
            made: sum.made + converted.made,
            chances: sum.chances + converted.chances,
        })
    }
}

/// The mean of `scores`, rounded down, as bowlers give it.
pub fn average(scores: &[u16]) -> Option<u16> {
    let pins: usize = scores.iter().copied().map(usize::from).sum();
    pins.checked_div(scores.len()).map(|average| average as u16)
}

/// A league's handicap rule: a percentage of what an average lacks of a basis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handicap {
    basis: u16,
    percent: u16,
}

/// 90% of 200.
impl Default for Handicap {
    fn default() -> Self {
        Self { basis: 200, percent: 90 }
    }
}

impl Handicap {
    /// `None` for a basis over 300 or a percentage over 100.
    pub fn new(basis: u16, percent: u16) -> Option<Self> {
        (basis <= PERFECT && percent <= 100).then_some(Self { basis, percent })
    }

    /// The average that gets no handicap.
    pub fn basis(self) -> u16 {
        self.basis
    }

    /// How much of the difference is made up.
    pub fn percent(self) -> u16 {
        self.percent
    }

    /// The pins added for `average`. Integers, since floating point rounds some of these down too far.
    pub fn pins(self, average: u16) -> u16 {
        self.basis.saturating_sub(average) * self.percent / 100
    }
}
