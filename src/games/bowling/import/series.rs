//! What was planned, as the history keeps it.

use recreo::bowling::{Attendance, Bowler, BowlerId, Card, CardLine, NaiveDate, Series};
use recreo::input::Name;

use super::known_match::Counterpart;
use super::matches::{BowlerKey, bowler_of};
use super::plan::{PlannedCard, PlannedLine, Revision};
use super::{ListedGame, Listing};
use crate::games::bowling::card::{ActionContext, Ids, Kind, LaneSeat, LaneSetup, SeriesRecord};

pub(super) fn new_record(
    listing: &Listing,
    cards: &[PlannedCard],
    context: &mut ActionContext,
) -> SeriesRecord {
    let kind = listing.entry(cards[0][0].entry).found.terms.kind;
    let mut writer =
        SeriesWriter::new(Series { format: kind.format(), ..Series::default() }, listing, context);
    for (place, lines) in cards.iter().enumerate() {
        writer.insert_card(place, lines);
    }
    let lane = (kind == Kind::Lane).then(|| LaneSetup { seats: writer.seats, ..LaneSetup::default() });
    SeriesRecord { lane, ..SeriesRecord::new(writer.series) }
}

pub(super) fn revised(
    own: &Series,
    listing: &Listing,
    revision: &Revision,
    context: &mut ActionContext,
) -> Series {
    let mut writer = SeriesWriter::new(own.clone(), listing, context);
    let is_corrected = |it: &Counterpart| revision.corrections.iter().any(|(_, line)| line.entry == it.entry);
    // Where a name stays as the history spells it, the text's spelling stands for it in the other games too.
    let (named, respelled): (Vec<_>, Vec<_>) = revision.known.counterparts().partition(|it| it.has_same_name);
    for counterpart in named.into_iter().chain(respelled.into_iter().filter(|it| !is_corrected(it))) {
        let who = bowler_of(listing.entry(counterpart.entry));
        writer.known.extend(counterpart.line().map(|(bowler, _)| (who, bowler.id)));
    }
    let who = |it: &Bowler| (it.name.key(), own.team_of(it).map(Name::key).unwrap_or_default(), None);
    writer.known.extend(own.bowlers.iter().map(|bowler| (who(bowler), bowler.id)));
    for counterpart in revision.known.counterparts().filter(|it| it.has_same_name) {
        if let Some((bowler, _)) = counterpart.line() {
            writer.complete_terms(bowler.id, listing.entry(counterpart.entry));
        }
    }
    for (counterpart, line) in &revision.corrections {
        writer.correct(counterpart, *line);
    }
    for (inserted, (place, lines)) in revision.cards.iter().enumerate() {
        writer.insert_card(place + inserted, lines);
    }
    writer.series.drop_unused_bowlers();
    writer.series
}

/// Writes a text's entries into a series, each for the bowler that it belongs to.
struct SeriesWriter<'a> {
    series: Series,
    seats: Vec<LaneSeat>,
    /// Who the text's bowlers are in the series.
    known: Vec<(BowlerKey, BowlerId)>,
    listing: &'a Listing,
    /// For a game whose date is still in question, which the page doesn't send.
    today: NaiveDate,
    ids: &'a mut Ids,
}

impl<'a> SeriesWriter<'a> {
    fn new(series: Series, listing: &'a Listing, context: &'a mut ActionContext) -> Self {
        Self {
            series,
            seats: Vec::new(),
            known: Vec::new(),
            listing,
            today: context.today,
            ids: &mut context.ids,
        }
    }

    fn insert_card(&mut self, place: usize, lines: &[PlannedLine]) {
        let date = self.listing.entry(lines[0].entry).day.or(Some(self.today));
        self.series.cards.insert(place, Card { id: self.ids.card(), date, lines: Vec::new() });
        for &planned in lines {
            let line = self.line(place, planned, None);
            self.series.cards[place].lines.push(line);
        }
    }

    fn correct(&mut self, counterpart: &Counterpart, planned: PlannedLine) {
        let (card, replaced) = (counterpart.card.index, counterpart.line());
        if let Some(place) = counterpart.place {
            self.series.cards[card].lines.remove(place);
        }
        let mut line = self.line(card, planned, replaced.map(|(bowler, _)| bowler));
        // Only the name was wrong, and the history may have the balls where the text has a score.
        if let Some((_, own)) = replaced.filter(|_| counterpart.has_same_play) {
            line = CardLine { bowler: line.bowler, is_counted: line.is_counted, ..own.clone() };
        }
        let lines = &mut self.series.cards[card].lines;
        lines.insert(counterpart.place.unwrap_or(lines.len()), line);
    }

    /// The line for the card in this place. A newcomer starts with the terms of the bowler that they `replace`.
    fn line(&mut self, card: usize, planned: PlannedLine, replace: Option<&Bowler>) -> CardLine {
        let game = self.listing.entry(planned.entry);
        let (who, own) = (bowler_of(game), game.found.terms.own.clone().unwrap_or_default());
        // A card of the history's own may have one name twice.
        let is_free = |id| self.series.cards[card].line(id).is_none();
        let known = self.known.iter().find(|&(other, id)| *other == who && is_free(*id)).map(|&(_, id)| id);
        let id = known.unwrap_or_else(|| self.add_bowler(game, replace));
        self.complete_terms(id, game);
        let mut line =
            CardLine { is_counted: planned.is_counted, ..CardLine::new(id, game.found.play.entry()) };
        match (own.counts_as, own.average) {
            (Some(_), _) if line.entry.is_open() => line.attendance = Attendance::Left,
            // A score of 0 only says that at least the whole average is taken off.
            (Some(0), Some(average)) => self.series.absent_less = self.series.absent_less.max(average),
            (Some(score), Some(average)) => self.series.absent_less = average.saturating_sub(score),
            _ => {}
        }
        line
    }

    fn add_bowler(&mut self, game: &ListedGame, replace: Option<&Bowler>) -> BowlerId {
        let (id, terms, replaced) =
            (self.ids.bowler(), &game.found.terms, replace.cloned().unwrap_or_default());
        self.series.bowlers.push(Bowler {
            id,
            name: game.found.name.clone(),
            average: terms.own.as_ref().and_then(|own| own.average).or(replaced.average),
            handicap: terms.handicap.or(replaced.handicap),
            ..replaced
        });
        self.seats.push(LaneSeat { bowler: id, computer: terms.computer, has_bumpers: false });
        self.known.push((bowler_of(game), id));
        id
    }

    /// Gives a bowler the text's team and handicap, where the series has none for them.
    fn complete_terms(&mut self, id: BowlerId, game: &ListedGame) {
        let Some(bowler) = self.series.bowler(id).cloned() else { return };
        let terms = &game.found.terms;
        let handicap = if self.series.handicap(&bowler).is_some() { bowler.handicap } else { terms.handicap };
        let team = bowler.team.or_else(|| self.team(&terms.team));
        if let Some(own) = self.series.bowler_mut(id) {
            (own.team, own.handicap) = (team, handicap);
        }
    }

    /// The series may have another name for a team than the text, so its other bowlers show which it is.
    fn team(&mut self, name: &Name) -> Option<usize> {
        let key = Some(name.key()).filter(|key| !key.is_empty())?;
        let mut teammates = self.known.iter().filter(|((_, team, _), _)| *team == key);
        teammates.find_map(|&(_, id)| self.series.bowler(id)?.team).or_else(|| self.series.team_named(name))
    }
}
