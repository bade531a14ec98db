//! A planned series as the history keeps it.

use recreo::bowling::{Attendance, Bowler, Card, CardLine, NaiveDate, Series};
use recreo::input::Name;

use super::matches::{PlannedLine, bowler_of};
use crate::games::bowling::card::{Ids, Kind, LaneSeat, LaneSetup, SeriesRecord};

/// `cards`, after those of `earlier` if they go on from a series. `today` is for a game whose date is still in
/// question, which the page doesn't send.
pub(super) fn record_of(
    earlier: Option<&Series>,
    cards: &[Vec<PlannedLine>],
    today: NaiveDate,
    ids: &mut Ids,
) -> SeriesRecord {
    let kind = cards[0][0].game.found.terms.kind;
    let mut series = earlier.cloned().unwrap_or(Series { format: kind.format(), ..Series::default() });
    let who = |it: &Bowler| (it.name.key(), series.team_of(it).map(Name::key).unwrap_or_default(), None);
    let (mut seats, mut known) =
        (Vec::new(), series.bowlers.iter().map(|it| (who(it), it.id)).collect::<Vec<_>>());
    for lines in cards {
        let mut card = Card { id: ids.card(), date: lines[0].game.day.or(Some(today)), lines: Vec::new() };
        for &PlannedLine { game, is_counted } in lines {
            let (terms, who) = (&game.found.terms, bowler_of(game));
            let own = terms.own.clone().unwrap_or_default();
            // A card of the history's own may have one name twice.
            let earlier = known.iter().find(|(other, id)| *other == who && card.line(*id).is_none());
            let id = earlier.map(|&(_, id)| id).unwrap_or_else(|| {
                let (id, team) = (ids.bowler(), series.team_named(&terms.team));
                series.bowlers.push(Bowler {
                    team,
                    average: own.average,
                    ..Bowler::new(id, game.found.name.clone())
                });
                seats.push(LaneSeat { bowler: id, computer: terms.computer, has_bumpers: false });
                known.push((who, id));
                id
            });
            if let Some(bowler) = series.bowler_mut(id) {
                bowler.handicap = bowler.handicap.or(terms.handicap);
            }
            let mut line = CardLine { is_counted, ..CardLine::new(id, game.found.play.entry()) };
            match (own.counts_as, own.average) {
                (Some(_), _) if line.entry.is_open() => line.attendance = Attendance::Left,
                // A score of 0 only says that at least the whole average is taken off.
                (Some(0), Some(average)) => series.absent_less = series.absent_less.max(average),
                (Some(score), Some(average)) => series.absent_less = average.saturating_sub(score),
                _ => {}
            }
            card.lines.push(line);
        }
        series.cards.push(card);
    }
    let lane = (kind == Kind::Lane).then(|| LaneSetup { seats, ..LaneSetup::default() });
    SeriesRecord { lane, ..SeriesRecord::new(series) }
}
