use recreo::bowling::{PERFECT, Rate, Stats};
use yew::prelude::*;

use super::leaves::Leaves;
use crate::components::hooks::{Text, use_text};
use crate::components::{Chart, ChartKind, Figure, TableData, Value};
use crate::games::bowling::history::{Person, RECENT_GAMES};

#[derive(Properties, PartialEq)]
pub struct PersonRecordProps {
    pub person: Person,
    /// More figures, to follow their best game.
    #[prop_or_default]
    pub children: Html,
}

/// One person's figures, their scores and average over time, and their leaves.
#[component]
pub fn PersonRecord(PersonRecordProps { person, children }: &PersonRecordProps) -> Html {
    let text = use_text();
    let (bowling, stats) = (&text.bowling, &person.stats);
    let rates = [
        ("strike-rate", bowling.strike_rate, stats.strikes),
        ("spare-rate", bowling.spare_rate, stats.spares),
        ("single-pin-rate", bowling.single_pins, stats.single_pins()),
    ];
    html! {
        <div class="person-record">
            <div class="stack">
                <dl class="figures small">
                    <Figure name="average" label={bowling.average} value={pins(stats.average())} />
                    <Figure name="best-game" label={bowling.best_game} value={pins(person.best())} />
                    { children.clone() }
                    <Figure name="games-played" label={bowling.games} value={Value::count(person.games.len())} />
                </dl>
                if let Some((recent, earlier)) = person.trend() {
                    <p class="trend">{ bowling.trend(RECENT_GAMES, recent, earlier) }</p>
                }
                if !person.games.is_empty() {
                    <Chart
                        data={games_of(&text, person)}
                        kind={ChartKind::LineOverBars { line: 3, bars: 2 }}
                        top={f64::from(PERFECT)}
                    />
                }
            </div>
            <div class="stack">
                if stats.first_ball.chances > 0 {
                    <dl class="figures small">
                        for (name, label, rate) in rates.into_iter().filter(|(.., rate)| rate.chances > 0) {
                            <Figure {name} {label} value={share(rate)} remark={out_of(&text, rate)} />
                        }
                        <Figure
                            name="first-ball"
                            label={bowling.first_ball}
                            value={first_ball(stats)}
                            remark={racks(&text, stats.first_ball.chances)}
                        />
                    </dl>
                }
                <Leaves person={person.clone()} />
            </div>
        </div>
    }
}

fn games_of(text: &Text, person: &Person) -> TableData {
    let text = &text.language.bowling;
    let games = person.games.iter().zip(1..).map(|(game, number)| {
        vec![
            Value::count(number),
            game.date.map_or(Value::Unknown, Value::Date),
            Value::whole(game.score),
            Value::whole(game.average),
        ]
    });
    TableData::new(text.scores, &[text.game, text.date, text.score, text.average], games.collect())
}

pub fn racks(text: &Text, count: u32) -> String {
    text.bowling.racks(&text.format.whole(count.into()), count)
}

/// What a rate rests on: "5 of 11 racks".
pub fn out_of(text: &Text, rate: Rate) -> String {
    text.bowling.out_of(&text.format.whole(rate.made.into()), &racks(text, rate.chances))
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
