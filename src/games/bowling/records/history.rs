use std::collections::{BTreeMap, HashMap, HashSet};
use std::convert::Infallible;
use std::rc::Rc;

use recreo::bowling::{
    Bowler, BowlerId, Card, CardId, CardLine, Format, NaiveDate, ResultRow, Results, Series, Stats,
};
use serde::{Deserialize, Serialize};

use super::{merge, versions};
use crate::games::bowling::card::{Ids, Kind, SeriesCard, SeriesId, SeriesRecord};
use crate::state::{Collection, MergeReport, Model, OnRestore, Transaction};

/// Each bowler's line on a card is one game.
pub const MAX_GAMES: usize = 5_000;
/// A ball is never refused, so the open cards of the scorekeeper and the lane may go past the limit.
pub const MAX_GAMES_REACHED: usize = MAX_GAMES + 2 * Card::MAX_BOWLERS;

/// Every series that is kept. It has no actions: those of the scorekeeper, the lane and the pages change it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History(BTreeMap<SeriesId, Rc<SeriesRecord>>);

/// Where a card is. Two versions of a card have one id, and are in different series.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub series: SeriesId,
    pub card: CardId,
}

impl Place {
    /// `None` for a card that is not in the history.
    pub fn of(card: &SeriesCard) -> Option<Self> {
        Some(Self { series: card.id?, card: card.card().id })
    }
}

impl Model for History {
    const NAME: &str = "series";
    const ON_RESTORE: OnRestore<Self> = OnRestore::merge();
    type Action = Infallible;
    type Refusal = Infallible;
    type Save = BTreeMap<SeriesId, Rc<SeriesRecord>>;

    fn apply(&mut self, action: Infallible, _: &mut Transaction) -> Result<(), Infallible> {
        Err(action)
    }

    fn to_save(&self) -> Self::Save {
        self.0.clone()
    }

    /// Too many games are not damage. The limit is checked, and named, when cards are added.
    fn replay(save: Self::Save) -> Option<Self> {
        Some(Self(save))
    }
}

impl Collection for History {
    type Record = SeriesRecord;

    fn records(&self) -> &BTreeMap<SeriesId, Rc<SeriesRecord>> {
        &self.0
    }

    fn records_mut(&mut self) -> &mut BTreeMap<SeriesId, Rc<SeriesRecord>> {
        &mut self.0
    }

    fn merge(&mut self, other: &Self) -> MergeReport {
        merge::merge(self, other)
    }

    /// An empty history takes any backup that a full one can make.
    fn is_within_limit(&self, backup: &Self) -> bool {
        self.size() <= backup.size().clamp(MAX_GAMES, MAX_GAMES_REACHED)
    }
}

impl History {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// How many games count toward the limit.
    pub fn size(&self) -> usize {
        let begun = self.0.values().flat_map(|record| &record.series.cards).filter(|card| !card.is_blank());
        begun.flat_map(|card| &card.lines).filter(|line| line.is_counted).count()
    }

    pub fn is_full(&self) -> bool {
        self.size() >= MAX_GAMES
    }

    pub fn card(&self, Place { series, card }: Place) -> Option<SeriesCard> {
        Some(SeriesCard::find(Some(series), self.0.get(&series)?, card))
    }

    pub fn has_card(&self, id: CardId) -> bool {
        self.0.values().flat_map(|record| &record.series.cards).any(|card| card.id == id)
    }

    /// The first card of each series, in the order in which they came in.
    pub fn series(&self) -> Vec<SeriesCard> {
        let first = |(&id, record): (_, &Rc<SeriesRecord>)| SeriesCard {
            id: Some(id),
            record: record.clone(),
            index: 0,
        };
        let mut series: Vec<_> = self.0.iter().map(first).collect();
        series.sort_by_key(|first| first.record.order);
        series
    }

    /// Every card that has begun, in the same order.
    pub fn begun_cards(&self) -> impl Iterator<Item = SeriesCard> + use<> {
        self.series().into_iter().flat_map(|first| first.all()).filter(|card| !card.card().is_blank())
    }

    /// The cards that statistics and files count, the oldest first.
    pub fn counted_cards(&self) -> Vec<SeriesCard> {
        let copies: HashSet<_> = versions::near_copies(self).map(|card| (card.id, card.index)).collect();
        let mut cards: Vec<_> =
            self.begun_cards().filter(|card| !copies.contains(&(card.id, card.index))).collect();
        cards.sort_by_key(|card| card.card().date);
        cards
    }

    /// Adds series, each under its id or the next free one, and returns those ids.
    pub fn add_all(&mut self, records: impl IntoIterator<Item = (SeriesId, SeriesRecord)>) -> Vec<SeriesId> {
        let last = self.0.values().map(|record| record.order).max().unwrap_or(0);
        let add = |((id, record), order)| self.add_as(id, SeriesRecord { order, ..record });
        records.into_iter().zip(last + 1..).map(add).collect()
    }

    /// Puts a changed series in the place of the one with its id.
    pub fn put(&mut self, id: SeriesId, record: SeriesRecord) {
        if self.0.get(&id).is_none_or(|old| **old != record) {
            self.0.insert(id, SeriesRecord { import: None, ..record }.into());
        }
    }

    /// Stores the series of `card`, and returns where that card then is. Wherever `known_as`, which is the same
    /// series as it arrived, has a card that is here already, no second copy is made.
    pub fn keep(&mut self, card: &SeriesCard, known_as: &SeriesCard, ids: &mut Ids) -> Place {
        let (mut record, mut originals) = (SeriesRecord::clone(&card.record), Vec::new());
        for (index, own) in record.series.cards.iter_mut().enumerate() {
            let original = self.original_of(&SeriesCard { index, ..known_as.clone() }, &originals);
            own.id = original.map_or_else(|| ids.card(), |place| place.card);
            originals.extend(original);
        }
        let (series, id) = (ids.draw(), record.series.cards[card.index].id);
        let Some(&home) = originals.last() else {
            return Place { series: self.add_all([(series, record)])[0], card: id };
        };
        self.merge(&Self([(series, record.into())].into()));
        let has_card = |series: &SeriesId| {
            self.0.get(series).is_some_and(|it| it.series.cards.iter().any(|it| it.id == id))
        };
        let mut homes = [series].into_iter().chain(originals.iter().map(|place| place.series));
        Place { series: homes.find(has_card).unwrap_or(home.series), card: id }
    }

    /// The card, other than those `taken`, that a text or a link for `read` is a copy of. It has the same
    /// names and entries, and also the same date unless all are whole games of balls.
    pub fn original_of(&self, read: &SeriesCard, taken: &[Place]) -> Option<Place> {
        let is_real = |card: &Card| card.lines.iter().any(|line| line.is_counted && !line.entry.is_blank());
        let are_whole =
            read.card().lines.iter().all(|it| it.entry.game().is_some_and(|game| game.is_finished()));
        let is_same = |((a, x), (b, y)): ((&Bowler, &CardLine), (&Bowler, &CardLine))| {
            x.entry.game().map(|game| game.throws().len()) == y.entry.game().map(|game| game.throws().len())
                && a.name.key() == b.name.key()
                && x.entry.frames_unlike(&y.entry) == 0
        };
        let is_original = |card: &SeriesCard| {
            // A text need not say that a game was no-tap.
            let has_format = [Format::Standard, card.series().format].contains(&read.series().format);
            (card.record.lane.is_some(), card.card().lines.len()) == (false, read.card().lines.len())
                && (has_format && is_real(card.card()) && (are_whole || card.card().date == read.card().date))
                && card.lines().zip(read.lines()).all(is_same)
        };
        let cards = (is_real(read.card()) && read.record.lane.is_none()).then(|| self.begun_cards())?;
        let places = cards.filter(is_original).filter_map(|card| Some((card.card().date, Place::of(&card)?)));
        let free = places.filter(|(_, place)| !taken.contains(place));
        free.min_by_key(|(date, _)| *date != read.card().date).map(|(_, place)| place)
    }

    /// The card of a series here that has the same games, figures and winners as that of `read`.
    pub fn series_like(&self, read: &SeriesCard) -> Option<SeriesCard> {
        let figures = |card: &SeriesCard| {
            let results = Results::of_series(card.series());
            let scores =
                |row: &ResultRow| (0..results.games()).map(|game| row.game(game)).collect::<Vec<_>>();
            (
                results.is_decided(),
                results.rows().map(|row| (row.name.key(), scores(row))).collect::<Vec<_>>(),
            )
        };
        let last_begun = read.all().rfind(|card| !card.card().is_blank())?;
        let original = self.card(self.original_of(&last_begun, &[])?)?;
        original.all().nth(read.index).filter(|_| figures(&original) == figures(read))
    }

    /// Sets the past average of `bowlers` from their games up to `date`, in all series but `own`.
    pub fn look_up_averages(
        &self,
        series: &mut Series,
        bowlers: &[BowlerId],
        date: NaiveDate,
        own: Option<SeriesId>,
    ) {
        let named =
            bowlers.iter().filter_map(|&id| series.bowler(id)).filter(|bowler| !bowler.name.is_empty());
        let mut stats: HashMap<_, _> = named.map(|bowler| (bowler.name.key(), Stats::default())).collect();
        let kind = Kind::of(series.format, false);
        let cards = if stats.is_empty() { Vec::new() } else { self.counted_cards() };
        for card in
            cards.iter().filter(|it| it.id != own && it.record.kind() == kind && it.card().date <= Some(date))
        {
            for (bowler, line) in card.lines().filter(|(_, line)| line.is_counted) {
                stats
                    .entry(bowler.name.key())
                    .and_modify(|stats| stats.scores.extend(line.entry.final_score()));
            }
        }
        for bowler in series.bowlers.iter_mut().filter(|bowler| bowlers.contains(&bowler.id)) {
            bowler.past_average = stats.get(&bowler.name.key()).and_then(Stats::average);
        }
    }

    /// Likewise for each absent bowler in the series that are `chosen`, from their games of
    /// earlier days. It goes through the history once, as there may be hundreds of such series.
    pub fn look_up_absent_averages(&mut self, chosen: impl Fn(&SeriesRecord) -> bool) {
        let (mut stats, mut found) = (HashMap::<_, Stats>::new(), Vec::new());
        for day in self.counted_cards().chunk_by(|a, b| a.card().date == b.card().date) {
            let lines =
                || day.iter().flat_map(|card| card.lines().map(move |(bowler, line)| (card, bowler, line)));
            let key = |card: &SeriesCard, bowler: &Bowler| (card.record.kind(), bowler.name.key());
            for (card, bowler, _) in
                lines().filter(|(card, _, line)| line.is_absent() && chosen(&card.record))
            {
                found.extend(
                    card.id.map(|id| (id, bowler.id, stats.get(&key(card, bowler)).and_then(Stats::average))),
                );
            }
            for (card, bowler, line) in lines().filter(|(_, it, line)| line.is_counted && !it.name.is_empty())
            {
                stats.entry(key(card, bowler)).or_default().scores.extend(line.entry.final_score());
            }
        }
        for (id, bowler, average) in found {
            if let Some(bowler) =
                self.0.get_mut(&id).and_then(|it| Rc::make_mut(it).series.bowler_mut(bowler))
            {
                bowler.past_average = bowler.past_average.or(average);
            }
        }
    }

    pub(super) fn add_as(&mut self, id: SeriesId, record: SeriesRecord) -> SeriesId {
        let mut free = id;
        while self.0.contains_key(&free) {
            free = free.wrapping_add(1);
        }
        self.0.insert(free, record.into());
        free
    }
}
