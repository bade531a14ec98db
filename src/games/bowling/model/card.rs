//! One game of a group, with all that decides who wins it.

use std::rc::Rc;

use recreo::bowling::{self, Bowler, CardError, Format, Handicap};
use recreo::input::Name;
use serde::{Deserialize, Serialize};

use super::line::marks_of;
use super::{BowlerId, ClosedCards, Line, Refusal};

/// The time at which a card was made, moved on if need be so that no two share one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct CardId(pub u64);

impl CardId {
    /// An id past those of the closed cards, and of those that are `open` in the scorekeeper and on the lane.
    pub(super) fn after<const N: usize>(now: u64, closed: &ClosedCards, open: [&Card; N]) -> Self {
        let cards = open.into_iter().chain(closed.cards().next_back().map(Rc::as_ref));
        Self(cards.fold(now, |next, card| next.max(card.id.0 + 1)))
    }
}

/// Each kind of game has statistics of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Kind {
    #[default]
    Standard,
    NoTap,
    /// Bowled on the page's own lane.
    Lane,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Standard, Self::NoTap, Self::Lane];

    pub fn of(format: Format, is_on_lane: bool) -> Self {
        match format {
            _ if is_on_lane => Self::Lane,
            Format::NoTap => Self::NoTap,
            _ => Self::Standard,
        }
    }

    /// Its name in links and files.
    pub fn code(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::NoTap => "no-tap",
            Self::Lane => "lane",
        }
    }

    /// Takes `No tap` and `NOTAP` as well.
    pub(super) fn from_code(text: &str) -> Option<Self> {
        let letters = |text: &str| text.to_lowercase().replace(['-', ' '], "");
        Self::ALL.into_iter().find(|kind| letters(kind.code()) == letters(text))
    }

    pub(super) fn format(self) -> Format {
        if self == Self::NoTap { Format::NoTap } else { Format::Standard }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    pub id: CardId,
    /// The id of the first card of its series.
    pub series: CardId,
    /// The time of its first ball, in milliseconds since 1970.
    pub date: u64,
    /// The time of its last change, which tells the newer of two copies when a backup is restored.
    pub(super) changed: u64,
    /// `None` if it is played with no handicaps.
    pub rule: Option<Handicap>,
    pub(super) is_on_lane: bool,
    /// One to twelve.
    pub(super) lines: Vec<Line>,
    /// They stay with the card, so that nothing wipes out a line that only needs mending.
    pub(super) unread: Vec<UnreadText>,
}

/// One or more consecutive lines of a card's text that can't be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct UnreadText {
    pub bowlers_above: usize,
    /// Shared between undo steps.
    pub text: Rc<String>,
}

impl Default for Card {
    fn default() -> Self {
        Self::new(CardId::default(), Format::Standard, None)
    }
}

impl Card {
    /// A card with one nameless bowler, in a series of its own.
    pub(super) fn new(id: CardId, format: Format, rule: Option<Handicap>) -> Self {
        let lines = vec![Line::new(BowlerId(id.0), Name::default(), format)];
        Self { id, series: id, date: id.0, changed: id.0, rule, is_on_lane: false, lines, unread: Vec::new() }
    }

    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// The bowler's place on the card, from 0, and their line.
    pub fn line(&self, id: BowlerId) -> Option<(usize, &Line)> {
        self.lines.iter().enumerate().find(|(_, line)| line.id == id)
    }

    pub(super) fn line_mut(&mut self, id: BowlerId) -> Result<&mut Line, Refusal> {
        self.lines.iter_mut().find(|line| line.id == id).ok_or(Refusal::Outdated)
    }

    pub(super) fn note_change(&mut self, now: u64) {
        self.changed = now.max(self.changed + 1);
    }

    /// Its date. The card of a first visit has none until something is done to it.
    pub fn date_or(&self, now: u64) -> u64 {
        if self.date == 0 { now } else { self.date }
    }

    pub fn format(&self) -> Format {
        self.lines[0].game().format()
    }

    pub fn kind(&self) -> Kind {
        Kind::of(self.format(), self.is_on_lane)
    }

    /// An imported card may have final scores, or lack what the lane needs to play on from it.
    pub fn can_be_opened(&self) -> bool {
        self.lines.iter().all(|line| line.final_score.is_none()) && (!self.is_on_lane || self.fits_lane())
    }

    pub fn is_group(&self) -> bool {
        self.lines.len() > 1
    }

    /// Whether no ball has been bowled.
    pub fn is_blank(&self) -> bool {
        !self.lines.iter().any(Line::has_bowled)
    }

    pub(super) fn has_name(&self) -> bool {
        self.lines.iter().any(Line::is_named)
    }

    /// Whether it has neither a ball nor a name.
    pub fn is_empty(&self) -> bool {
        self.is_blank() && !self.has_name()
    }

    /// Whether all that it has is the one nameless bowler that a new card starts with.
    pub fn is_fresh(&self) -> bool {
        self.is_empty() && !self.is_group()
    }

    pub fn has_unread_lines(&self) -> bool {
        !self.unread.is_empty()
    }

    /// Who is next in order. Once someone has finished, nobody waits for a bowler who was skipped.
    pub(super) fn next_in_order(&self) -> Option<&Line> {
        let present = || self.lines.iter().filter(|line| !line.has_left && line.final_score.is_none());
        let next = present().nth(engine_card(present()).ok()?.turn()?)?;
        let is_passed_over = next.bowler.skipped && self.lines.iter().any(|line| line.game().is_finished());
        (!is_passed_over).then_some(next)
    }

    /// Whether the result stands, as nobody is waited for.
    pub fn is_decided(&self) -> bool {
        self.next_in_order().is_none()
    }

    /// Whether taking this bowler off the card would erase a ball, or change a result that stands.
    pub fn has_record_of(&self, id: BowlerId) -> bool {
        self.line(id).is_some_and(|(_, line)| line.has_bowled() || self.is_decided())
    }

    /// `None` if the card has no handicaps, or the bowler no average.
    pub fn handicap(&self, line: &Line) -> Option<u16> {
        let rule = self.rule?;
        line.given_handicap.or_else(|| Some(rule.pins(line.bowler.average.or(line.past_average)?)))
    }

    /// The first name that two bowlers share, in any letter case. The statistics take them for one person.
    pub fn shared_name(&self) -> Option<&Name> {
        let keys: Vec<_> = self.lines.iter().map(|line| line.name().key()).collect();
        let is_shared = |index: usize| !keys[index].is_empty() && keys[index + 1..].contains(&keys[index]);
        (0..keys.len()).find(|&index| is_shared(index)).map(|index| self.lines[index].name())
    }

    /// Whether the two have the same names and marks, in the same order.
    pub(super) fn has_same_games(&self, other: &Self) -> bool {
        let is_same = |(a, b): (&Line, &Line)| {
            (a.game().lane(), a.final_score) == (b.game().lane(), b.final_score)
                && marks_of(a.game()) == marks_of(b.game())
                && a.name().key() == b.name().key()
        };
        self.lines.len() == other.lines.len() && self.lines.iter().zip(&other.lines).all(is_same)
    }
}

/// The engine's card for `lines`, if there are neither too few nor too many.
pub(super) fn engine_card<'a>(lines: impl IntoIterator<Item = &'a Line>) -> Result<bowling::Card, CardError> {
    bowling::Card::new(lines.into_iter().map(|line| Bowler::clone(&line.bowler)).collect())
}
