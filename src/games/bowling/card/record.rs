use std::rc::Rc;

use recreo::bowling::{Bowler, BowlerId, Card, CardId, CardLine, Format, Results, Series};
use recreo::input::Name;
use recreo::lane::{Oil, Rival};
use serde::{Deserialize, Serialize};

use super::Challenge;

pub type SeriesId = u64;

/// A series, with what the page keeps beside it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SeriesRecord {
    pub series: Series,
    /// It counts up as series enter the history, and orders those of one date.
    pub order: u64,
    /// When a game of it last went forward, in milliseconds since 1970. It is 0 if that is not known.
    pub last_ball: u64,
    /// Set if it was bowled on the page's own lane.
    pub lane: Option<LaneSetup>,
    /// The import that made or changed it, until anything else changes it.
    pub import: Option<u64>,
    /// Its cards that have the id of another one, and that the user has said are other games.
    pub distinct: Vec<CardId>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LaneSetup {
    pub seats: Vec<LaneSeat>,
    pub oil: Oil,
    /// The game that it was bowled against. That is on no card, and so in no list or statistic.
    pub challenge: Option<Challenge>,
}

/// How a bowler plays on the lane.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LaneSeat {
    pub bowler: BowlerId,
    pub computer: Option<Rival>,
    pub has_bumpers: bool,
}

/// Each kind of game has statistics of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Kind {
    #[default]
    Standard,
    NoTap,
    Lane,
}

/// One card, with the series that it is in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeriesCard {
    /// `None` if the series is not in the history.
    pub id: Option<SeriesId>,
    pub record: Rc<SeriesRecord>,
    /// The card's place in the series, from 0.
    pub index: usize,
}

impl SeriesRecord {
    pub fn new(series: Series) -> Self {
        Self { series, ..Self::default() }
    }

    /// A card for one bowler with no name.
    pub fn blank(format: Format) -> Self {
        let cards = vec![Card { lines: vec![CardLine::blank(BowlerId(0), format)], ..Card::default() }];
        Self::new(Series { format, bowlers: vec![Bowler::default()], cards, ..Series::default() })
    }

    pub fn kind(&self) -> Kind {
        Kind::of(self.series.format, self.lane.is_some())
    }

    pub fn seat(&self, bowler: BowlerId) -> LaneSeat {
        self.lane
            .iter()
            .flat_map(|lane| &lane.seats)
            .find(|seat| seat.bowler == bowler)
            .copied()
            .unwrap_or_default()
    }

    /// Whether nothing has been entered on any of its cards.
    pub fn is_blank(&self) -> bool {
        self.series.cards.iter().all(Card::is_blank)
    }

    /// Puts all of its games in the statistics, or leaves them out.
    pub fn set_counted(&mut self, is_counted: bool) {
        for line in self.series.cards.iter_mut().flat_map(|card| &mut card.lines) {
            line.is_counted = is_counted;
        }
    }

    pub fn has_name(&self) -> bool {
        self.series.bowlers.iter().any(|bowler| !bowler.name.is_empty())
    }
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
    pub fn from_code(text: &str) -> Option<Self> {
        let letters = |text: &str| text.to_lowercase().replace(['-', ' '], "");
        Self::ALL.into_iter().find(|kind| letters(kind.code()) == letters(text))
    }

    pub fn format(self) -> Format {
        if self == Self::NoTap { Format::NoTap } else { Format::Standard }
    }
}

impl SeriesCard {
    /// The last card of a series that is not in the history.
    pub fn unstored(record: SeriesRecord) -> Self {
        Self { id: None, index: record.series.cards.len() - 1, record: record.into() }
    }

    /// The card with this id or, if the series no longer has it, the last one.
    pub fn find(id: Option<SeriesId>, record: &Rc<SeriesRecord>, card: CardId) -> Self {
        let cards = &record.series.cards;
        let index = cards.iter().position(|it| it.id == card).unwrap_or(cards.len() - 1);
        Self { id, record: record.clone(), index }
    }

    /// Every card of its series, in order.
    pub fn all(&self) -> impl DoubleEndedIterator<Item = Self> + use<> {
        let first = self.clone();
        (0..self.series().cards.len()).map(move |index| Self { index, ..first.clone() })
    }

    pub fn series(&self) -> &Series {
        &self.record.series
    }

    pub fn card(&self) -> &Card {
        &self.series().cards[self.index]
    }

    pub fn lines(&self) -> impl Iterator<Item = (&Bowler, &CardLine)> + Clone {
        self.series().lines(self.card())
    }

    pub fn results(&self) -> Results {
        Results::of_card(self.series(), self.card())
    }

    /// The format of a text that takes this card's place. One that was chosen for a blank card was meant for it.
    pub fn format_for_text(&self) -> Format {
        if self.card().is_blank() { self.series().format } else { Format::Standard }
    }

    pub fn is_last(&self) -> bool {
        self.index + 1 == self.series().cards.len()
    }

    pub fn is_series_decided(&self) -> bool {
        self.series().cards.iter().all(Card::is_decided)
    }

    /// Whether its series says more than the one card does.
    pub fn is_in_match(&self) -> bool {
        let (series, has_team) = (self.series(), self.lines().any(|(bowler, _)| bowler.team.is_some()));
        let adds_up = has_team || series.has_handicaps() && self.card().is_group();
        !self.record.is_blank() && (series.cards.len() > 1 || adds_up)
    }

    /// Whether all that its series has is the one nameless bowler that a new card starts with.
    pub fn is_fresh(&self) -> bool {
        self.record.is_blank() && !self.record.has_name() && !self.card().is_group()
    }

    /// The first name that two bowlers share, in any letter case. The statistics take them for one person.
    pub fn shared_name(&self) -> Option<&Name> {
        let names = || self.lines().map(|(bowler, _)| &bowler.name).filter(|name| !name.is_empty());
        names().find(|name| names().filter(|other| other.key() == name.key()).count() > 1)
    }
}
