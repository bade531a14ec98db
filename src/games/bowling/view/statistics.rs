use std::rc::Rc;

use recreo::bowling::{LeaveRecord, Rate, Stats};
use recreo::input::Name;
use yew::prelude::*;

use crate::components::hooks::{use_setter, use_text};
use crate::components::{Chart, Choice, Figure, Panel, Select, Series, Table, TableData, Value};
use crate::games::bowling::model::History;

#[derive(Properties, PartialEq)]
pub struct StatisticsProps {
    pub history: Rc<History>,
}

/// One bowler's figures, scores over time, and commonest leaves.
#[component]
pub fn Statistics(StatisticsProps { history }: &StatisticsProps) -> Html {
    let text = use_text();
    let bowling = &text.bowling;
    let picked = use_state(|| None::<Name>);
    let pick = use_setter(&picked);
    let mut names = history.names();
    text.format.sort_by_name(&mut names, Name::as_str);
    let picked_key = picked.as_ref().map(Name::key);
    let chosen = names
        .iter()
        .find(|name| Some(name.key()) == picked_key)
        .or(names.first())
        .cloned()
        .unwrap_or_default();

    let choice = |name: &Name| {
        Choice::new(
            name.clone(),
            if name.as_str().is_empty() { bowling.no_name } else { name.as_str() }.to_owned(),
        )
    };
    let stats = history.stats_of(&chosen);
    let games = history.games_of(&chosen).zip(1..);
    let scores = games.map(|((time, game), number)| {
        vec![Value::count(number), Value::Date(time), Value::whole(game.total())]
    });
    let scores =
        TableData::new(bowling.scores, &[bowling.game, bowling.date, bowling.score], scores.collect());
    let leaves = stats.leaves.iter().map(|&LeaveRecord { leave, converted }| {
        vec![
            Value::Text(leave.to_string()),
            Value::whole(converted.chances),
            Value::whole(converted.made),
            share(converted),
        ]
    });
    let leaves = TableData::new(
        bowling.leaves,
        &[bowling.deck, bowling.times, bowling.converted, bowling.rate],
        leaves.collect(),
    );
    html! {
        <Panel title={bowling.statistics}>
            <Select<Name>
                name="bowler"
                label={bowling.bowler}
                choices={names.iter().map(choice).collect::<Vec<_>>()}
                {chosen}
                on_choose={pick.reform(Some)}
            />
            <Headline stats={stats.clone()} />
            <Chart data={scores} series={Series::Line(2)} />
            <h3>{ bowling.leaves }</h3>
            if stats.leaves.is_empty() {
                <p class="about">{ bowling.no_leaves }</p>
            } else {
                <Table data={leaves} />
            }
        </Panel>
    }
}

fn share(rate: Rate) -> Value {
    rate.mean().map_or(Value::Unknown, Value::Share)
}

#[derive(Properties, PartialEq)]
struct HeadlineProps {
    stats: Stats,
}

#[component]
fn Headline(HeadlineProps { stats }: &HeadlineProps) -> Html {
    let text = &use_text().language.bowling;
    let pins = |score: Option<u16>| score.map_or(Value::Unknown, Value::whole);
    let out_of = |rate: Rate| text.out_of(rate.made, rate.chances);
    html! {
        <dl class="figures small">
            <Figure name="average" label={text.average} value={pins(stats.average())} />
            <Figure
                name="best-game"
                label={text.best_game}
                value={pins(stats.scores.iter().max().copied())}
            />
            <Figure name="games-played" label={text.games} value={Value::count(stats.scores.len())} />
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
            <Figure
                name="first-ball"
                label={text.first_ball}
                value={stats.first_ball.mean().map_or(Value::Unknown, Value::Real)}
            />
        </dl>
    }
}
