//! Adding one history to another. Every ball of either is in the result, and doing it again changes nothing.

use std::collections::HashMap;

use recreo::bowling::{Bowler, BowlerId, Card, CardId, CardLine, Series};

use super::versions::{covers, matching_lines};
use super::{History, Place};
use crate::games::bowling::card::{SeriesCard, SeriesId, SeriesRecord};
use crate::state::{Collection, MergeReport};

struct Merge<'a> {
    history: &'a mut History,
    /// The series that have a version of each card. A blank card is no game yet, and is not among them.
    versions: HashMap<CardId, Vec<SeriesId>>,
    /// Series that are added come after all those that were here.
    last_order: u64,
    report: MergeReport,
}

pub(super) fn merge(history: &mut History, other: &History) -> MergeReport {
    let mut versions = HashMap::<_, Vec<_>>::new();
    for card in history.begun_cards() {
        versions.entry(card.card().id).or_default().extend(card.id);
    }
    let last_order = history.records().values().map(|record| record.order).max().unwrap_or(0);
    let mut merge = Merge { history, versions, last_order, report: MergeReport::default() };
    for first in other.series() {
        merge.take_series(&first);
    }
    merge.report
}

impl Merge<'_> {
    fn take_series(&mut self, first: &SeriesCard) {
        let id = first.id.unwrap_or_default();
        // The series here that is the same night, as a card in common shows.
        let mut home = None;
        let mut missing = Vec::new();
        for card in first.all().filter(|card| !card.card().is_blank()) {
            match self.find_or_update(&card) {
                Some(series) => home = home.or(Some(series)),
                None => missing.push(card),
            }
        }
        let Some(home) = home else { return self.add_whole(id, first) };
        missing.retain(|card| self.versions.contains_key(&card.card().id) || !self.join(home, card));
        if !missing.is_empty() {
            let series = first.series().with_cards(missing.iter().map(|card| card.card().clone()).collect());
            self.add(id, SeriesRecord { series, ..SeriesRecord::clone(&first.record) });
        }
    }

    /// The series that has all of `card`, once a version with fewer balls has been brought up to date.
    fn find_or_update(&mut self, card: &SeriesCard) -> Option<SeriesId> {
        let id = card.card().id;
        let find = |&series: &SeriesId| self.history.card(Place { series, card: id });
        let versions: Vec<_> = self.versions.get(&id)?.iter().filter_map(find).collect();
        if let Some(own) = versions.iter().find(|own| covers(own, card)) {
            return own.id;
        }
        let own = versions.iter().find(|own| covers(card, own))?;
        let (mut series, mut updated) = (own.series().clone(), 0);
        for (place, (bowler, line)) in matching_lines(own, card).into_iter().zip(card.lines()) {
            match place.map(|place| &mut series.cards[own.index].lines[place]) {
                Some(own) if !line.entry.leads_to(&own.entry) => {
                    *own = CardLine { bowler: own.bowler, ..line.clone() }
                }
                None if !line.entry.is_blank() => {
                    add_line(&mut series, own.index, card.series(), bowler, line)
                }
                _ => continue,
            }
            updated += 1;
        }
        if !self.change(own, series, card) {
            return None;
        }
        self.report.updated += updated;
        own.id
    }

    /// Puts `card` between its neighbours in `home`, unless another game has been bowled there since.
    fn join(&mut self, home: SeriesId, card: &SeriesCard) -> bool {
        let Some(own) = self.history.card(Place { series: home, card: card.card().id }) else { return false };
        let mut series = own.series().clone();
        let place_of = |other: &Card| series.cards.iter().position(|it| it.id == other.id && !it.is_blank());
        let (before, after) = card.series().cards.split_at(card.index);
        let start = before.iter().rev().find_map(place_of).map_or(0, |place| place + 1);
        let end = after.iter().find_map(place_of).unwrap_or(series.cards.len());
        if !series.cards.get(start..end).is_some_and(|between| between.iter().all(Card::is_blank)) {
            return false;
        }
        // A blank card there was waiting for this game.
        series.cards.splice(start..end, [Card { lines: Vec::new(), ..card.card().clone() }]);
        for (bowler, line) in card.lines() {
            add_line(&mut series, start, card.series(), bowler, line);
        }
        let has_joined = self.change(&own, series, card);
        if has_joined {
            self.note_added(home, card.card());
        }
        has_joined
    }

    /// Gives `own`'s series what it has taken from `source`, unless that is past a limit.
    fn change(&mut self, own: &SeriesCard, mut series: Series, source: &SeriesCard) -> bool {
        series.drop_unused_bowlers();
        let Some(id) = own.id.filter(|_| series.check().is_ok()) else { return false };
        let last_ball = own.record.last_ball.max(source.record.last_ball);
        self.history.put(id, SeriesRecord { series, last_ball, ..SeriesRecord::clone(&own.record) });
        true
    }

    fn add_whole(&mut self, id: SeriesId, first: &SeriesCard) {
        let names =
            |record: &SeriesRecord| record.series.bowlers.iter().map(|it| it.name.key()).collect::<Vec<_>>();
        match self.history.records().get(&id) {
            Some(_) if first.record.is_blank() => return,
            // The line-up was entered here, and the games were bowled there.
            Some(own)
                if own.is_blank() && own.series.note.is_empty() && names(own) == names(&first.record) =>
            {
                self.history.records_mut().remove(&id);
            }
            _ => {}
        }
        self.add(id, SeriesRecord::clone(&first.record));
    }

    fn add(&mut self, id: SeriesId, mut record: SeriesRecord) {
        record.order += self.last_order;
        let id = self.history.add_as(id, record.clone());
        for card in record.series.cards.iter().filter(|card| !card.is_blank()) {
            self.note_added(id, card);
        }
    }

    fn note_added(&mut self, series: SeriesId, card: &Card) {
        let is_game = |line: &&CardLine| line.is_counted && !line.entry.is_blank() && !line.is_absent();
        let versions = self.versions.entry(card.id).or_default();
        let count = if versions.is_empty() { &mut self.report.added } else { &mut self.report.doubled };
        *count += card.lines.iter().filter(is_game).count();
        versions.push(series);
    }
}

/// Adds a line of `source` to a card of `series`, for the same bowler, someone of their name, or a newcomer.
fn add_line(series: &mut Series, card: usize, source: &Series, bowler: &Bowler, line: &CardLine) {
    let free = || series.bowlers.iter().filter(|own| series.cards[card].line(own.id).is_none());
    let is_namesake = |own: &&Bowler| own.name.key() == bowler.name.key() && source.bowler(own.id).is_none();
    let known = free().find(|own| own.id == bowler.id).or_else(|| free().find(is_namesake)).map(|own| own.id);
    let id: BowlerId = known.unwrap_or_else(|| {
        let team = source.team_of(bowler).and_then(|team| series.team_named(team));
        series.bowlers.push(Bowler { team, ..bowler.clone() });
        bowler.id
    });
    series.cards[card].lines.push(CardLine { bowler: id, ..line.clone() });
}
