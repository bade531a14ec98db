use recreo::bowling::{Leave, PERFECT, Rate, Stats};
use yew::prelude::*;

use crate::components::hooks::use_text;
use crate::components::{Chart, ChartKind, DataTable, Figure, TableData, Value};
use crate::games::bowling::history::Person;

/// As one item, so that a line never breaks inside `7-10`.
fn pins_value(pins: Leave) -> Value {
    Value::List(vec![pins.to_string()])
}

#[derive(Properties, PartialEq)]
pub struct PersonRecordProps {
    pub person: Person,
}

/// One person's figures, their scores and average over time, and the leaves that they miss most.
#[component]
pub fn PersonRecord(PersonRecordProps { person }: &PersonRecordProps) -> Html {
    let text = &use_text().language.bowling;
    let stats = &person.stats;
    let out_of = |rate: Rate| text.out_of(rate.made, rate.chances);
    let games = person.games.iter().zip(1..).map(|(game, number)| {
        vec![
            Value::count(number),
            game.date.map_or(Value::Unknown, Value::Date),
            Value::whole(game.score),
            Value::whole(game.average),
        ]
    });
    let games =
        TableData::new(text.scores, &[text.game, text.date, text.score, text.average], games.collect());
    let leaves = person.leaves().into_iter().map(|it| {
        let usually_left = it.usually_left.map_or(Value::Unknown, pins_value);
        let (misses, times) = (Value::whole(it.misses), Value::whole(it.converted.chances));
        vec![pins_value(it.leave), misses, times, share(it.converted), usually_left]
    });
    let columns = [text.leave, text.missed, text.times, text.converted, text.usually_left];
    html! {
        <>
            <dl class="figures small">
                <Figure name="average" label={text.average} value={pins(stats.average())} />
                <Figure name="best-game" label={text.best_game} value={pins(person.best())} />
                <Figure name="games-played" label={text.games} value={Value::count(person.games.len())} />
                <Figure
                    name="strike-rate"
                    label={text.strike_rate}
                    value={share(stats.strikes)}
                    remark={out_of(stats.strikes)}
                />
                <Figure
                    name="spare-rate"
                    label={text.spare_rate}
                    value={share(stats.spares)}
                    remark={out_of(stats.spares)}
                />
                <Figure name="first-ball" label={text.first_ball} value={first_ball(stats)} />
            </dl>
            if !person.games.is_empty() {
                <Chart data={games} kind={ChartKind::LineOverBars { line: 3, bars: 2 }} top={f64::from(PERFECT)} />
            }
            <h3>{ text.leaves }</h3>
            if stats.leaves.is_empty() {
                <p class="about">{ text.no_leaves }</p>
            } else {
                <DataTable data={TableData::new(text.leaves, &columns, leaves.collect())} becomes_list=true />
            }
        </>
    }
}

pub fn pins(score: Option<u16>) -> Value {
    score.map_or(Value::Unknown, Value::whole)
}

pub fn share(rate: Rate) -> Value {
    rate.mean().map_or(Value::Unknown, Value::Share)
}

pub fn first_ball(stats: &Stats) -> Value {
    stats.first_ball.mean().map_or(Value::Unknown, Value::Real)
}
