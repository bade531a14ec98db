use std::collections::HashMap;
use std::rc::Rc;

use recreo::bowling::Entry;
use recreo::lane::Rival;

use crate::components::hooks::Text;
use crate::components::{Rows, TableData, Value};
use crate::games::bowling::card::{SeriesCard, is_not_waited_for};

/// A row for each entry of each card. The import page reads it back.
pub fn all_games(text: &Text, cards: &Rc<Vec<SeriesCard>>) -> TableData {
    let bowling = &text.language.bowling;
    let mut series_numbers = HashMap::new();
    for card in cards.iter() {
        let next = series_numbers.len() + 1;
        series_numbers.entry(card.id).or_insert(next);
    }
    let lines_of = |(index, card): (usize, &SeriesCard)| {
        let entered = card
            .card()
            .lines
            .iter()
            .enumerate()
            .filter(|(_, it)| it.is_counted && (it.is_absent() || !it.entry.is_blank()));
        entered.map(|(place, _)| (index, place)).collect::<Vec<_>>()
    };
    let (places, cards) = (cards.iter().enumerate().flat_map(lines_of).collect::<Vec<_>>(), cards.clone());
    let rows = Rows::on_demand(places.len(), move |row| {
        let (index, place) = places[row];
        let (card, series) = (&cards[index], cards[index].series());
        let Some((bowler, line)) = card.lines().nth(place) else { return Vec::new() };
        let (score, state) = match &line.entry {
            _ if line.is_absent() => (None, bowling.absent),
            entry => {
                (Entry::total(entry), if entry.is_open() { bowling.unfinished } else { bowling.finished })
            }
        };
        let counts_as =
            (line.is_absent() || is_not_waited_for(card.card(), line)).then(|| series.score(bowler, line));
        let words = |words: Option<&str>| Value::Text(words.unwrap_or_default().into());
        vec![
            card.card().date.map_or(Value::Unknown, Value::Date),
            words(Some(bowler.name.as_str())),
            words(line.entry.game().map(ToString::to_string).as_deref()),
            score.map_or(Value::Unknown, Value::whole),
            words(Some(state)),
            words(Some(card.record.kind().code())),
            words(series.team_of(bowler).map(|team| team.as_str())),
            series.handicap(bowler).map_or(Value::Unknown, Value::whole),
            Value::count(index + 1),
            words(card.record.seat(bowler.id).computer.map(Rival::code)),
            Value::count(series_numbers[&card.id]),
            bowler.known_average().map_or(Value::Unknown, Value::whole),
            counts_as.map_or(Value::Unknown, Value::whole),
        ]
    });
    TableData::new(bowling.history_title, &text.history_headings(), rows)
}
