use recreo::bowling::{Leave, LeaveRecord, Rate};
use yew::prelude::*;

use super::person_record::{out_of, racks, share};
use crate::components::hooks::{Text, use_text};
use crate::components::{DataTable, Fold, TableData, Value};
use crate::games::bowling::card::view::PinDots;
use crate::games::bowling::history::{MissedLeave, Person};

/// How many leaves are drawn. The table has them all.
const DRAWN: usize = 6;

#[derive(Properties, PartialEq)]
pub struct LeavesProps {
    pub person: Person,
}

/// The leave to practise, the commonest ones as pins, and a table of all.
#[component]
pub fn Leaves(LeavesProps { person }: &LeavesProps) -> Html {
    let text = use_text();
    let (bowling, by_misses) = (&text.bowling, person.leaves());
    let recorded = by_misses.iter().map(|it| it.converted.chances).sum();
    let advice = |it: &MissedLeave| {
        bowling.practise(&it.leave.to_string(), &out_of(&text, Rate { made: it.misses, ..it.converted }))
    };
    html! {
        <>
            <h3>{ bowling.commonest_leaves }</h3>
            if by_misses.is_empty() {
                <p class="about">{ bowling.no_leaves }</p>
            } else {
                if let Some(leave) = MissedLeave::to_practise(&by_misses) {
                    <p class="advice">{ advice(leave) }</p>
                }
                <ol class="leaves">
                    for &record in person.stats.leaves.iter().take(DRAWN) {
                        <LeaveCard {record} />
                    }
                </ol>
                <p class="about">{ bowling.leaves_rest_on(&racks(&text, recorded)) }</p>
                <Fold title={bowling.all_leaves}>
                    <DataTable data={table(&text, &by_misses)} becomes_list=true />
                </Fold>
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct LeaveCardProps {
    record: LeaveRecord,
}

#[component]
fn LeaveCard(&LeaveCardProps { record: LeaveRecord { leave, converted } }: &LeaveCardProps) -> Html {
    let text = use_text();
    html! {
        <li>
            <PinDots standing={leave} has_numbers=true />
            <p class="leave-name">
                <b>{ leave.to_string() }</b>
                if leave.is_split() {
                    { " " }<span class="tag">{ text.bowling.split }</span>
                }
            </p>
            <div class="made-bar" style={format!("--made:{}", converted.mean().unwrap_or_default())} />
            <p>{ text.bowling.made(&share(converted).shown(&text)) }</p>
            <p class="about">{ out_of(&text, converted) }</p>
        </li>
    }
}

fn table(text: &Text, leaves: &[MissedLeave]) -> TableData {
    let text = &text.language.bowling;
    // As one item, so that a line never breaks inside `7-10`.
    let pins = |pins: Leave| Value::List(vec![pins.to_string()]);
    let row = |it: &MissedLeave| {
        let (misses, times) = (Value::whole(it.misses), Value::whole(it.converted.chances));
        vec![pins(it.leave), misses, times, share(it.converted), it.usually_left.map_or(Value::Unknown, pins)]
    };
    let columns = [text.leave, text.missed, text.times, text.converted, text.usually_left];
    TableData::new(text.leaves, &columns, leaves.iter().map(row).collect())
}
