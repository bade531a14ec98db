use std::cmp::Reverse;
use std::rc::Rc;

use recreo::input::Name;
use yew::prelude::*;

use super::person_record::{PersonRecord, first_ball, pins, share};
use super::rename::RenameButton;
use crate::components::hooks::{Text, use_text, use_value};
use crate::components::{Choice, DataTable, Panel, RadioGroup, Select, TableData, Value};
use crate::games::bowling::card::view::wording;
use crate::games::bowling::card::{Kind, SeriesCard};
use crate::games::bowling::history::{Named, Person};

#[derive(Properties, PartialEq)]
pub struct StatisticsProps {
    pub cards: Rc<Vec<SeriesCard>>,
}

/// One person in detail, and then all side by side. Each kind of game has statistics of its own.
#[component]
pub fn Statistics(StatisticsProps { cards }: &StatisticsProps) -> Html {
    let text = use_text();
    let bowling = &text.language.bowling;
    let by_kind = use_memo((cards.clone(), text.clone()), |(cards, text)| {
        let mut by_kind = Kind::ALL.map(|kind| (kind, Person::all_in(cards, kind)));
        by_kind.iter_mut().for_each(|(_, people)| text.format.sort_by_name(people, |it| it.name.as_str()));
        by_kind
    });
    let people_of = |kind| by_kind.iter().filter(move |(own, _)| *own == kind).flat_map(|(_, people)| people);
    // Whoever has bowled most is likely the device's owner.
    let keenest = |kind| {
        people_of(kind).min_by_key(|person| Reverse(person.games.len())).map(|it| (kind, it.name.clone()))
    };
    // It is fixed on opening, so that deleting a card doesn't switch whose figures are shown.
    let first = || Kind::ALL.into_iter().find_map(keenest);
    let (picked, pick) = use_value(first);
    let Some((kind, name)) = picked.or_else(first) else {
        return html!(<Panel title={bowling.statistics}><p class="about">{ bowling.no_finished_games }</p></Panel>);
    };
    let found = people_of(kind).find(|person| person.name.key() == name.key());
    let person = found.cloned().unwrap_or_else(|| Person::empty(name.clone()));

    let shown = |name: &Name| bowling.name_or_none(name).to_owned();
    let names = people_of(kind).chain(found.is_none().then_some(&person)).map(|person| &person.name);
    let name_choices: Vec<_> = names.map(|name| Choice::new(name.clone(), shown(name))).collect();
    let kinds = Kind::ALL.into_iter().filter(|&other| other == kind || keenest(other).is_some());
    let in_kind =
        |other| people_of(other).find(|it| it.name.key() == name.key()).map(|it| (other, it.name.clone()));
    let kinds: Vec<_> = kinds.map(|other| (other, in_kind(other).or_else(|| keenest(other)))).collect();
    let kind_choices: Vec<_> =
        kinds.iter().map(|&(kind, _)| Choice::new(kind, wording::kind_name(&text, kind))).collect();
    let has_other_kinds = kinds.iter().any(|(kind, _)| *kind != Kind::Standard);
    let choose_kind = pick.reform(move |kind| kinds.iter().find(|(own, _)| *own == kind)?.1.clone());
    let choose_name = pick.reform(move |name| Some((kind, name)));
    html! {
        <Panel title={bowling.statistics}>
            if has_other_kinds {
                <RadioGroup<Kind> name="format" label={bowling.format} choices={kind_choices} chosen={kind} on_choose={choose_kind} />
            }
            <div class="row person-choice">
                <Select<Name>
                    name="bowler"
                    label={bowling.bowler}
                    choices={name_choices}
                    chosen={person.name.clone()}
                    on_choose={&choose_name}
                />
                <RenameButton named={Named::Person} name={person.name.clone()} on_renamed={choose_name} />
            </div>
            <PersonRecord person={person.clone()} />
            if people_of(kind).nth(1).is_some() {
                <h3>{ bowling.all_bowlers }</h3>
                <DataTable data={side_by_side(&text, people_of(kind).collect())} becomes_list=true />
            }
        </Panel>
    }
}

fn side_by_side(text: &Text, mut people: Vec<&Person>) -> TableData {
    let text = &text.language.bowling;
    let row = |person @ Person { name, stats, games, .. }: &Person| {
        let (name, games) = (Value::Text(text.name_or_none(name).into()), Value::count(games.len()));
        let (strikes, spares) = (share(stats.strikes), share(stats.spares));
        vec![name, games, pins(stats.average()), pins(person.best()), strikes, spares, first_ball(stats)]
    };
    people.sort_by_cached_key(|person| Reverse(person.stats.average()));
    let columns = [
        text.bowler,
        text.games,
        text.average,
        text.best_game,
        text.strike_rate,
        text.spare_rate,
        text.first_ball_column,
    ];
    TableData::new(text.all_bowlers, &columns, people.into_iter().map(row).collect())
}
