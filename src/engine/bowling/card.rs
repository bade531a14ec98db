use chrono::NaiveDate;

use super::{Entry, Format, Game};

/// Tells a card from all others. The caller draws it.
#[derive(Clone, Copy, Debug, Default, Hash, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "app", derive(serde::Serialize, serde::Deserialize))]
pub struct CardId(pub u64);

/// Tells a bowler from the others of a series, whatever their name or place. The caller draws it.
#[derive(Clone, Copy, Debug, Default, Hash, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "app", derive(serde::Serialize, serde::Deserialize))]
pub struct BowlerId(pub u64);

/// One game of one to [`Card::MAX_BOWLERS`] bowlers. Its [`Series`](super::Series) knows who they are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Card {
    /// Its id.
    pub id: CardId,
    /// The day on which it was bowled. A card that has not begun may have none yet.
    pub date: Option<NaiveDate>,
    /// In order of play.
    pub lines: Vec<CardLine>,
}

/// One bowler's part of a card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardLine {
    /// Whose it is.
    pub bowler: BowlerId,
    /// What they bowled.
    pub entry: Entry,
    /// Whether the turn comes to them.
    pub attendance: Attendance,
    /// If not, the score is only part of its series' total, and of no statistic.
    pub is_counted: bool,
}

/// Whether a bowler is at the lane.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Attendance {
    /// They take their turn.
    #[default]
    Present,
    /// The turn passes over them until they bowl again.
    Skipped,
    /// They keep what they have scored, and are not in the next game.
    Left,
}

impl CardLine {
    /// The line of someone who is present, and whose score counts.
    pub fn new(bowler: BowlerId, entry: Entry) -> Self {
        Self { bowler, entry, attendance: Attendance::Present, is_counted: true }
    }

    /// The same, with no balls yet.
    pub fn blank(bowler: BowlerId, format: Format) -> Self {
        Self::new(bowler, Entry::Balls(Game::new(format)))
    }

    /// Whether they have balls left, but were skipped or have left.
    pub fn is_away(&self) -> bool {
        self.attendance != Attendance::Present && self.entry.is_open()
    }

    /// Whether they are entered as absent, or are away and have bowled no ball.
    pub fn is_absent(&self) -> bool {
        self.entry == Entry::Absent || self.is_away() && self.entry.is_blank()
    }

    /// Their game, if they can bowl a ball in it.
    pub fn open_game(&self) -> Option<&Game> {
        self.entry.game().filter(|game| !game.is_finished() && self.attendance != Attendance::Left)
    }
}

impl Card {
    /// The most bowlers on a card.
    pub const MAX_BOWLERS: usize = 12;

    /// The bowler's place on the card, from 0.
    pub fn place_of(&self, bowler: BowlerId) -> Option<usize> {
        self.lines.iter().position(|line| line.bowler == bowler)
    }

    /// The bowler's line.
    pub fn line(&self, bowler: BowlerId) -> Option<&CardLine> {
        self.lines.iter().find(|line| line.bowler == bowler)
    }

    /// The bowler's line, to change.
    pub fn line_mut(&mut self, bowler: BowlerId) -> Option<&mut CardLine> {
        self.lines.iter_mut().find(|line| line.bowler == bowler)
    }

    /// Whether it has more than one bowler.
    pub fn is_group(&self) -> bool {
        self.lines.len() > 1
    }

    /// Whether nothing has been entered for anyone.
    pub fn is_blank(&self) -> bool {
        self.lines.iter().all(|line| line.entry.is_blank())
    }

    /// Who bowls next: the first bowler in the earliest open frame. Those who were skipped come last, and
    /// once someone has finished, nobody waits for them.
    pub fn turn(&self) -> Option<&CardLine> {
        let open = self.lines.iter().filter_map(|line| Some((line, line.open_game()?.lane().frame())));
        let (next, _) = open.min_by_key(|&(line, frame)| (line.is_away(), frame))?;
        let has_finisher = || self.lines.iter().any(|line| line.entry.final_score().is_some());
        (!next.is_away() || !has_finisher()).then_some(next)
    }

    /// Whether the result stands, as nobody is waited for.
    pub fn is_decided(&self) -> bool {
        self.turn().is_none()
    }
}
