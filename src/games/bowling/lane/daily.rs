//! The day's spares: ten leaves that follow from the date, and one ball at each.

use std::collections::BTreeMap;
use std::iter::successors;

use chrono::{Datelike, NaiveDate};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use recreo::bowling::Leave;

use super::{LanePlay, NextBall};
use crate::games::bowling::card::Refusal;
use crate::state::{Model, OnRestore, Transaction};

pub const SPARES: usize = 10;

/// From the easiest: how many leaves are drawn, and from which. A change here would change the leaves of dates
/// that have been played and shared.
const GROUPS: [(usize, &[&[u8]]); 5] = [
    (2, &[&[1], &[2], &[3], &[5], &[8], &[9]]),
    (2, &[&[4], &[6], &[7], &[10]]),
    (3, &[&[1, 2], &[1, 3], &[2, 4], &[3, 6], &[2, 5], &[3, 5], &[4, 7], &[6, 10], &[2, 8], &[3, 9]]),
    (2, &[&[1, 2, 4], &[1, 3, 6], &[2, 4, 5], &[3, 6, 10], &[2, 4, 7], &[2, 4, 5, 8], &[3, 5, 6, 9]]),
    (1, &[&[3, 10], &[2, 7], &[4, 5], &[5, 6], &[5, 7], &[5, 10]]),
];

/// The same on every device.
pub fn leaves_of(date: NaiveDate) -> Vec<Leave> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(date.num_days_from_ce() as u64);
    let mut leaves = Vec::new();
    for (count, group) in GROUPS {
        let mut undrawn = group.to_vec();
        for _ in 0..count {
            // Not `random_range`, which may give other values in another version of rand.
            let pins = undrawn.remove(rng.next_u32() as usize % undrawn.len());
            leaves.push(pins.iter().copied().fold(Leave::default(), Leave::toggled));
        }
    }
    leaves
}

/// One try at a date's spares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SpareRound {
    pub date: NaiveDate,
    /// What each ball so far left standing.
    left: Vec<Leave>,
}

impl SpareRound {
    pub fn new(date: NaiveDate) -> Self {
        Self { date, left: Vec::new() }
    }

    /// Whether each ball so far made its spare.
    pub fn results(&self) -> impl Iterator<Item = bool> {
        self.left.iter().map(|left| left.count() == 0)
    }

    pub fn made(&self) -> usize {
        self.results().filter(|&is_made| is_made).count()
    }

    pub fn is_finished(&self) -> bool {
        self.left.len() == SPARES
    }

    /// The round once `ball` has `left` these pins, if it is the ball that is due.
    pub fn after(&self, ball: NextBall, left: Leave) -> Option<Self> {
        let is_possible = self.next_ball() == Some(ball) && ball.can_leave(left);
        is_possible.then(|| Self { date: self.date, left: [&self.left[..], &[left]].concat() })
    }
}

impl LanePlay for SpareRound {
    fn next_ball(&self) -> Option<NextBall> {
        let number = self.left.len();
        Some(NextBall { number, standing: *leaves_of(self.date).get(number)?, ..NextBall::default() })
    }

    fn is_latest(&self, ball: NextBall) -> bool {
        self.left.len() == ball.number + 1
    }
}

/// The first try at each date. Practice is not saved.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DailySpares(BTreeMap<NaiveDate, SpareRound>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SpareBowled {
    pub date: NaiveDate,
    pub ball: NextBall,
    pub left: Leave,
}

impl Model for DailySpares {
    const NAME: &str = "daily-spares";
    const ON_RESTORE: OnRestore<Self> = OnRestore::Adopt(Self::adopt);
    type Action = SpareBowled;
    type Refusal = Refusal;
    type Save = BTreeMap<String, Vec<u16>>;

    fn apply(
        &mut self,
        SpareBowled { date, ball, left }: SpareBowled,
        _: &mut Transaction,
    ) -> Result<(), Refusal> {
        self.0.insert(date, self.round(date).after(ball, left).ok_or(Refusal::Outdated)?);
        Ok(())
    }

    fn to_save(&self) -> Self::Save {
        let bits = |round: &SpareRound| round.left.iter().map(|left| left.bits()).collect();
        self.0.iter().map(|(date, round)| (date.to_string(), bits(round))).collect()
    }

    fn replay(save: Self::Save) -> Option<Self> {
        let mut days = Self::default();
        for (date, balls) in save {
            let bowl = |round: SpareRound, bits| round.after(round.next_ball()?, Leave::from_bits(bits)?);
            let round = balls.into_iter().try_fold(SpareRound::new(date.parse().ok()?), bowl)?;
            days.0.insert(round.date, round);
        }
        Some(days)
    }
}

impl DailySpares {
    pub fn round(&self, date: NaiveDate) -> SpareRound {
        self.0.get(&date).cloned().unwrap_or_else(|| SpareRound::new(date))
    }

    /// How many dates in a row have been played, up to and including `date`.
    pub fn run_to(&self, date: NaiveDate) -> usize {
        successors(Some(date), NaiveDate::pred_opt).take_while(|date| self.0.contains_key(date)).count()
    }

    /// A backup adds dates and balls. Where its try at a date is another one, this device's stands.
    fn adopt(&mut self, backup: &Self, _: &Transaction) {
        for (&date, round) in &backup.0 {
            if round.left.starts_with(&self.round(date).left) {
                self.0.insert(date, round.clone());
            }
        }
    }
}
