//! Who wins, among the games that stop in one round.
//!
//! Chances are only added and multiplied. A subtraction would leave a rounding error where the truth is 0.

use std::ops::{Add, Mul};

use super::Ending;
use super::walker::{Spread, Walker};

/// One seat's prospects at the end of a round.
pub(super) struct Runner {
    pub(super) seat: usize,
    pub(super) walker: Walker,
    /// Arrived in this round.
    pub(super) newly: Spread,
    /// Arrived before it. Only [`Ending::All`] gets that far.
    pub(super) earlier: Spread,
}

/// The chances that the game stops in this round with each result.
pub(super) struct RoundOdds {
    /// In order of play.
    pub(super) wins: Vec<f64>,
    pub(super) tie: f64,
}

impl RoundOdds {
    pub(super) fn compute(runners: &[Runner], ending: Ending) -> Self {
        if ending.finishes_round() { Self::of_furthest(runners, ending) } else { Self::of_first(runners) }
    }

    fn of_first(runners: &[Runner]) -> Self {
        let arrives_first = |(place, runner): (usize, &Runner)| {
            let ahead: f64 = runners[..place].iter().map(|r| r.walker.still_playing).product();
            let behind: f64 =
                runners[place + 1..].iter().map(|r| r.walker.still_playing + r.newly.total()).product();
            ahead * runner.newly.total() * behind
        };
        Self { wins: runners.iter().enumerate().map(arrives_first).collect(), tie: 0.0 }
    }

    /// Takes each position in turn as the furthest that anyone has got.
    fn of_furthest(runners: &[Runner], ending: Ending) -> Self {
        let mut odds = Self { wins: vec![0.0; runners.len()], tie: 0.0 };
        let short_of_goal = |r: &Runner| if ending == Ending::All { 0.0 } else { r.walker.still_playing };
        let mut behind: Vec<_> =
            runners.iter().map(|r| Chance { quiet: short_of_goal(r), arriving: 0.0 }).collect();
        let spreads = runners.iter().flat_map(|r| [&r.newly, &r.earlier]).map(Spread::positions);
        let positions =
            spreads.filter(|run| !run.is_empty()).reduce(|a, b| a.start.min(b.start)..a.end.max(b.end));
        for position in positions.unwrap_or_default() {
            let there = |r: &Runner| Chance { quiet: r.earlier.at(position), arriving: r.newly.at(position) };
            for (place, runner) in runners.iter().enumerate() {
                let others = behind.iter().enumerate().filter(|&(other, _)| other != place);
                odds.wins[place] += others.fold(there(runner), |chance, (_, &other)| chance * other).arriving;
            }
            let (mut nobody, mut one, mut several) = (Chance::SURE, Chance::NONE, Chance::NONE);
            for (there, behind) in runners.iter().map(there).zip(&mut behind) {
                several = several * (*behind + there) + one * there;
                one = one * *behind + nobody * there;
                nobody = nobody * *behind;
                *behind = *behind + there;
            }
            odds.tie += several.arriving;
        }
        odds
    }
}

/// The chance of an event, split by whether any player in it arrives in this round, which stops the game.
#[derive(Clone, Copy)]
struct Chance {
    quiet: f64,
    arriving: f64,
}

impl Chance {
    const NONE: Self = Self { quiet: 0.0, arriving: 0.0 };
    const SURE: Self = Self { quiet: 1.0, arriving: 0.0 };
}

/// One event or the other.
impl Add for Chance {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { quiet: self.quiet + other.quiet, arriving: self.arriving + other.arriving }
    }
}

/// Both events, which are about different players.
impl Mul for Chance {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        let arriving = self.arriving * (other.quiet + other.arriving) + self.quiet * other.arriving;
        Self { quiet: self.quiet * other.quiet, arriving }
    }
}
