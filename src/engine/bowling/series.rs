use std::collections::HashSet;
use std::hash::Hash;

use chrono::NaiveDate;
use thiserror::Error;

use super::{Attendance, BowlerId, Card, CardId, CardLine, Entry, Format, Handicap, PERFECT};
use crate::input::Name;

/// The cards of one night. It holds the names, teams, averages, handicaps and format once, for all of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    /// That of all its games.
    pub format: Format,
    /// The rule that turns averages into handicaps.
    pub rule: Option<Handicap>,
    /// How far under their average an absent bowler's score is.
    pub absent_less: u16,
    /// The teams' names. A team may have nobody in it yet.
    pub teams: Vec<Name>,
    /// Everyone who is on one of its cards, or is joining.
    pub bowlers: Vec<Bowler>,
    /// Its games, in order.
    pub cards: Vec<Card>,
    /// Those who come in for the game after the last card.
    pub joining: Vec<BowlerId>,
    /// Any text.
    pub note: String,
}

/// Someone in a series.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bowler {
    /// What their lines know them by.
    pub id: BowlerId,
    /// It is empty if they gave none.
    pub name: Name,
    /// A place in [`Series::teams`].
    pub team: Option<usize>,
    /// An average that was stated for them.
    pub average: Option<u16>,
    /// The average of their games before the series, for when none is stated.
    pub past_average: Option<u16>,
    /// A handicap that was given in pins. It wins over the rule.
    pub handicap: Option<u16>,
}

/// What is wrong with a series.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum CardError {
    /// A card, or the next one, has no bowlers.
    #[error("no bowlers")]
    NoBowlers,
    /// It has more than [`Card::MAX_BOWLERS`].
    #[error("too many bowlers")]
    TooManyBowlers,
    /// Its parts don't fit one another, or a figure is out of range.
    #[error("inconsistent series")]
    Inconsistent,
}

impl Default for Series {
    fn default() -> Self {
        Self {
            format: Format::Standard,
            rule: None,
            absent_less: Self::ABSENT_LESS,
            teams: Vec::new(),
            bowlers: Vec::new(),
            cards: Vec::new(),
            joining: Vec::new(),
            note: String::new(),
        }
    }
}

impl Bowler {
    /// Someone with no team, average or handicap.
    pub fn new(id: BowlerId, name: Name) -> Self {
        Self { id, name, ..Self::default() }
    }

    /// The stated average, or else the past one.
    pub fn known_average(&self) -> Option<u16> {
        self.average.or(self.past_average)
    }
}

impl Series {
    /// The most cards in a series.
    pub const MAX_CARDS: usize = 100;
    /// The usual [`Series::absent_less`].
    pub const ABSENT_LESS: u16 = 10;
    /// The score of an absent bowler who has no average.
    pub const ABSENT_SCORE: u16 = 120;

    /// The bowler with this id.
    pub fn bowler(&self, id: BowlerId) -> Option<&Bowler> {
        self.bowlers.iter().find(|bowler| bowler.id == id)
    }

    /// The bowler with this id, to change.
    pub fn bowler_mut(&mut self, id: BowlerId) -> Option<&mut Bowler> {
        self.bowlers.iter_mut().find(|bowler| bowler.id == id)
    }

    /// The lines of one of its cards, each with its bowler.
    pub fn lines<'a>(&'a self, card: &'a Card) -> impl Iterator<Item = (&'a Bowler, &'a CardLine)> + Clone {
        card.lines.iter().filter_map(|line| Some((self.bowler(line.bowler)?, line)))
    }

    /// The name of the bowler's team.
    pub fn team_of(&self, bowler: &Bowler) -> Option<&Name> {
        self.teams.get(bowler.team?)
    }

    /// The team with this name in any letter case, which is added if it is new. An empty name is no team.
    pub fn team_named(&mut self, name: &Name) -> Option<usize> {
        let key = Some(name.key()).filter(|key| !key.is_empty())?;
        self.teams.iter().position(|team| team.key() == key).or_else(|| {
            self.teams.push(name.clone());
            Some(self.teams.len() - 1)
        })
    }

    /// Renames the team in this place. The name of another team joins the two, and no name dissolves the team.
    pub fn rename_team(&mut self, team: usize, name: Name) {
        let is_other = |(place, other): (usize, &Name)| place != team && other.key() == name.key();
        let joined = self.teams.iter().enumerate().position(is_other);
        let Some(own) = self.teams.get_mut(team) else { return };
        if joined.is_none() && !name.is_empty() {
            *own = name;
            return;
        }
        self.teams.remove(team);
        for bowler in &mut self.bowlers {
            let own = if bowler.team == Some(team) { joined } else { bowler.team };
            bowler.team = own.map(|place| place - usize::from(place > team));
        }
    }

    /// Whether it is played with handicaps.
    pub fn has_handicaps(&self) -> bool {
        self.rule.is_some() || self.bowlers.iter().any(|bowler| bowler.handicap.is_some())
    }

    /// The pins added to each of the bowler's games. Someone with no average has none, unless it was given.
    pub fn handicap(&self, bowler: &Bowler) -> Option<u16> {
        bowler.handicap.or_else(|| Some(self.rule?.pins(bowler.known_average()?)))
    }

    /// What a line counts for, before any handicap.
    pub fn score(&self, bowler: &Bowler, line: &CardLine) -> u16 {
        let if_absent = || {
            let average = bowler.known_average();
            average.map_or(Self::ABSENT_SCORE, |average| average.saturating_sub(self.absent_less))
        };
        line.entry.total().filter(|_| !line.is_absent()).unwrap_or_else(if_absent)
    }

    /// Who is in the game after the last card.
    pub fn staying(&self) -> impl Iterator<Item = BowlerId> {
        let lines = self.cards.last().into_iter().flat_map(|card| &card.lines);
        let staying = lines.filter(|line| line.attendance != Attendance::Left).map(|line| line.bowler);
        staying.chain(self.joining.iter().copied())
    }

    /// Adds a blank card for those who are [staying](Series::staying), with the date of the last one.
    pub fn add_card(&mut self, id: CardId) {
        let lines = self.staying().map(|bowler| CardLine::blank(bowler, self.format)).collect();
        self.cards.push(Card { id, date: self.cards.last().and_then(|card| card.date), lines });
        self.joining.clear();
    }

    /// Gives `today` to each card that has begun and has no date.
    pub fn date_begun_cards(&mut self, today: NaiveDate) {
        for card in self.cards.iter_mut().filter(|card| !card.is_blank()) {
            card.date.get_or_insert(today);
        }
    }

    /// Another series on the same terms, with only these of its cards and their bowlers.
    pub fn with_cards(&self, cards: Vec<Card>) -> Self {
        let mut series = Self { cards, joining: Vec::new(), note: String::new(), ..self.clone() };
        series.drop_unused_bowlers();
        series
    }

    /// Forgets those who are neither on a card nor joining. Someone on the last card is not joining too.
    pub fn drop_unused_bowlers(&mut self) {
        let last = self.cards.last();
        self.joining.retain(|&id| last.is_none_or(|card| card.line(id).is_none()));
        let is_used =
            |id| self.joining.contains(&id) || self.cards.iter().any(|card| card.line(id).is_some());
        self.bowlers.retain(|bowler| is_used(bowler.id));
    }

    /// Checks that its parts fit one another, and are within the limits.
    pub fn check(&self) -> Result<(), CardError> {
        let sizes = || self.cards.iter().map(|card| card.lines.len());
        if sizes().chain([self.staying().count()]).any(|size| size > Card::MAX_BOWLERS) {
            return Err(CardError::TooManyBowlers);
        }
        if self.cards.is_empty() || sizes().any(|size| size == 0) {
            return Err(CardError::NoBowlers);
        }
        let is_sound_bowler = |bowler: &Bowler| {
            [bowler.average, bowler.past_average, bowler.handicap].iter().all(|pins| *pins <= Some(PERFECT))
                && bowler.team.is_none_or(|team| team < self.teams.len())
        };
        let is_sound_entry = |entry: &Entry| match entry {
            Entry::Balls(game) => game.format() == self.format,
            _ => entry.total() <= Some(PERFECT),
        };
        let is_sound_card = |card: &Card| {
            are_distinct(card.lines.iter().map(|line| line.bowler))
                && card.lines.iter().all(|it| self.bowler(it.bowler).is_some() && is_sound_entry(&it.entry))
        };
        let is_sound = self.cards.len() <= Self::MAX_CARDS
            && self.bowlers.len() <= (Self::MAX_CARDS + 1) * Card::MAX_BOWLERS
            && self.absent_less <= PERFECT
            && are_distinct(self.bowlers.iter().map(|bowler| bowler.id))
            && are_distinct(self.cards.iter().map(|card| card.id))
            && are_distinct(self.staying())
            && self.joining.iter().all(|&id| self.bowler(id).is_some())
            && self.bowlers.iter().all(is_sound_bowler)
            && self.cards.iter().all(is_sound_card);
        if is_sound { Ok(()) } else { Err(CardError::Inconsistent) }
    }
}

fn are_distinct<Id: Eq + Hash>(mut ids: impl Iterator<Item = Id>) -> bool {
    let mut seen = HashSet::new();
    ids.all(|id| seen.insert(id))
}
