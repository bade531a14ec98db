//! Each bowler's statistics.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use recreo::bowling::{Ball, Leave, LeaveRecord, Rate, Stats};
use recreo::input::Name;

use super::{History, Kind, Line};

/// One bowler's finished games of one kind.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record {
    /// As they last spelled it.
    pub name: Name,
    pub stats: Stats,
    /// The oldest first.
    pub games: Vec<PastGame>,
    /// Each first ball's leave, with what the second ball left of it.
    misses: Vec<(Leave, Leave)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PastGame {
    pub date: u64,
    pub score: u16,
    /// Of this game and all those before it.
    pub average: u16,
}

/// A leave to practise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MissedLeave {
    pub leave: Leave,
    pub misses: u32,
    pub converted: Rate,
    /// What the second ball most often left of it, if that was ever entered.
    pub usually_left: Option<Leave>,
}

impl History {
    /// A record for each name, whatever its letter case.
    pub fn records(&self, kind: Kind) -> Vec<Record> {
        let mut records = BTreeMap::<String, Record>::new();
        for (card, line) in self.counted_games(kind) {
            let record = records.entry(line.name().key()).or_default();
            record.name = line.name().clone();
            record.add(card.date, line);
        }
        records.into_values().collect()
    }
}

impl Record {
    /// For a bowler with no finished game.
    pub fn empty(name: Name) -> Self {
        Self { name, ..Self::default() }
    }

    pub fn best(&self) -> Option<u16> {
        self.stats.scores.iter().max().copied()
    }

    /// The most missed first.
    pub fn leaves(&self) -> Vec<MissedLeave> {
        let rank = |&LeaveRecord { leave, converted }: &LeaveRecord| MissedLeave {
            leave,
            misses: converted.chances - converted.made,
            converted,
            usually_left: self.usually_left_of(leave),
        };
        let mut leaves: Vec<_> = self.stats.leaves.iter().map(rank).collect();
        leaves.sort_by_key(|it| (Reverse(it.misses), it.converted.made, it.leave.bits()));
        leaves
    }

    fn usually_left_of(&self, leave: Leave) -> Option<Leave> {
        let mut counts = BTreeMap::<u16, usize>::new();
        for (_, left) in self.misses.iter().filter(|(first, _)| *first == leave) {
            *counts.entry(left.bits()).or_default() += 1;
        }
        Leave::from_bits(counts.into_iter().max_by_key(|&(_, count)| count)?.0)
    }

    fn add(&mut self, date: u64, line: &Line) {
        let game = line.game();
        line.count_in(&mut self.stats);
        self.games.push(PastGame { date, score: line.total(), average: self.stats.average().unwrap_or(0) });
        for frame in game.throws().chunk_by(|a, b| a.lane.frame() == b.lane.frame()) {
            if let [.., first, _] = frame
                && let (Ball::Leaving(leave), Some(left)) = (first.ball, game.missed(first.lane.frame()))
            {
                self.misses.push((leave, left));
            }
        }
    }
}
