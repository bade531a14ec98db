use std::rc::Rc;

use recreo::input::Name;
use yew::prelude::*;

use super::bowler_record::{BowlerRecord, first_ball, pins, share};
use super::wording;
use crate::components::hooks::{use_setter, use_text};
use crate::components::{Choice, Panel, RadioGroup, Select, Table, TableData, Value};
use crate::games::bowling::model::{History, Kind, Record};

#[derive(Properties, PartialEq)]
pub struct StatisticsProps {
    pub history: Rc<History>,
}

/// All bowlers side by side, and one of them in detail. Each kind of game has statistics of its own.
#[component]
pub fn Statistics(StatisticsProps { history }: &StatisticsProps) -> Html {
    let text = use_text();
    let bowling = &text.language.bowling;
    // Both choices are fixed on opening, so that deleting a card doesn't switch whose figures are shown.
    let kind = use_state(|| history.kinds().first().copied().unwrap_or_default());
    let records = use_memo((history.clone(), *kind, text.clone()), |(history, kind, text)| {
        let mut records = history.records(*kind);
        text.format.sort_by_name(&mut records, |record| record.name.as_str());
        records
    });
    let picked = use_state(|| records.first().map(|record| record.name.clone()));
    let (choose_kind, pick) = (use_setter(&kind), use_setter(&picked));
    let Some(name) = picked.as_ref().or(records.first().map(|record| &record.name)) else {
        return html! {
            <Panel title={bowling.statistics}><p class="about">{ bowling.no_finished_games }</p></Panel>
        };
    };
    let found = records.iter().find(|record| record.name.key() == name.key());
    let record = found.cloned().unwrap_or_else(|| Record::empty(name.clone()));

    let shown = |name: &Name| bowling.name_or_none(name).to_owned();
    let names = records.iter().chain(found.is_none().then_some(&record)).map(|record| &record.name);
    let mut kinds = history.kinds();
    kinds.extend(Some(*kind).filter(|kind| !kinds.contains(kind)));
    let kind_choice = |&kind: &Kind| Choice::new(kind, wording::kind_name(&text, kind));
    let row = |record: &Record| {
        let stats = &record.stats;
        let (name, games) = (Value::Text(shown(&record.name)), Value::count(record.games.len()));
        vec![
            name,
            games,
            pins(stats.average()),
            pins(record.best()),
            share(stats.strikes),
            share(stats.spares),
            first_ball(stats),
        ]
    };
    let mut by_average: Vec<_> = records.iter().collect();
    by_average.sort_by_key(|record| std::cmp::Reverse(record.stats.average()));
    let columns = [
        bowling.bowler,
        bowling.games,
        bowling.average,
        bowling.best_game,
        bowling.strike_rate,
        bowling.spare_rate,
        bowling.first_ball_column,
    ];
    let side_by_side =
        TableData::new(bowling.all_bowlers, &columns, by_average.into_iter().map(row).collect());
    html! {
        <Panel title={bowling.statistics}>
            if kinds != [Kind::Standard] {
                <RadioGroup<Kind>
                    name="format"
                    label={bowling.format}
                    choices={kinds.iter().map(kind_choice).collect::<Vec<_>>()}
                    chosen={*kind}
                    on_choose={choose_kind}
                />
            }
            if records.len() > 1 {
                <Table data={side_by_side} />
            }
            <Select<Name>
                name="bowler"
                label={bowling.bowler}
                choices={names.map(|name| Choice::new(name.clone(), shown(name))).collect::<Vec<_>>()}
                chosen={record.name.clone()}
                on_choose={pick.reform(Some)}
            />
            <BowlerRecord {record} />
        </Panel>
    }
}
