//! Each person's statistics.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use recreo::bowling::{Ball, Entry, Leave, LeaveRecord, NaiveDate, Rate, Stats, average};
use recreo::input::Name;

use super::played_lines;
use crate::games::bowling::card::{Kind, SeriesCard};

/// Two nights' games, which is enough to tell a trend from one good game.
pub const RECENT_GAMES: usize = 6;
/// Those of a league's night.
pub const SERIES_GAMES: usize = 3;

/// One person's finished games of one kind.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Person {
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
    pub date: Option<NaiveDate>,
    pub score: u16,
    /// Of this game and all those before it.
    pub average: u16,
}

/// A leave, and how often it was missed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MissedLeave {
    pub leave: Leave,
    pub misses: u32,
    pub converted: Rate,
    /// What the second ball most often left of it, if that was ever entered.
    pub usually_left: Option<Leave>,
}

impl MissedLeave {
    /// The most missed of `by_misses`. A split comes last, as even the best bowlers miss most of those.
    pub fn to_practise(by_misses: &[Self]) -> Option<&Self> {
        by_misses.iter().filter(|it| it.misses > 0).min_by_key(|it| it.leave.is_split())
    }
}

impl Person {
    /// A person for each name, whatever its letter case, with their games of this kind. The computer is none.
    pub fn all_in(cards: &[SeriesCard], kind: Kind) -> Vec<Self> {
        let mut people = BTreeMap::<String, Self>::new();
        for card in cards.iter().filter(|card| card.record.kind() == kind) {
            for (bowler, line) in
                played_lines(card).filter(|(it, _)| card.record.seat(it.id).computer.is_none())
            {
                let Some(score) = line.entry.final_score() else { continue };
                let person = people.entry(bowler.name.key()).or_default();
                person.name = bowler.name.clone();
                person.add(card.card().date, score, &line.entry);
            }
        }
        people.into_values().collect()
    }

    /// For someone with no finished game.
    pub fn empty(name: Name) -> Self {
        Self { name, ..Self::default() }
    }

    pub fn best(&self) -> Option<u16> {
        self.stats.scores.iter().max().copied()
    }

    /// The average of the last [`RECENT_GAMES`], and that of the games before them, if those are a series at least.
    pub fn trend(&self) -> Option<(u16, u16)> {
        let (earlier, recent) = self.stats.scores.split_last_chunk::<RECENT_GAMES>()?;
        average(recent).zip(average(earlier)).filter(|_| earlier.len() >= SERIES_GAMES)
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

    fn add(&mut self, date: Option<NaiveDate>, score: u16, entry: &Entry) {
        self.stats.add_entry(entry);
        self.games.push(PastGame { date, score, average: self.stats.average().unwrap_or(0) });
        let Some(game) = entry.game() else { return };
        for frame in game.throws().chunk_by(|a, b| a.lane.frame() == b.lane.frame()) {
            if let [.., first, _] = frame
                && let (Ball::Leaving(leave), Some(left)) = (first.ball, game.missed(first.lane.frame()))
            {
                self.misses.push((leave, left));
            }
        }
    }
}
