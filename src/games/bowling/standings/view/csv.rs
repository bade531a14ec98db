use std::rc::Rc;

use recreo::input::Name;

use super::wording;
use crate::components::hooks::Text;
use crate::components::{Rows, TableData, Value};
use crate::games::bowling::standings::{Movement, Standings};

/// The teams and then the people, under one row of headings. A team's row has no bowler.
pub fn both_tables(text: &Text, standings: &Rc<Standings>) -> TableData {
    let (bowling, own) = (&text.language.bowling, &text.language.standings);
    let headings = [own.place, bowling.team, bowling.bowler, own.place_before, own.won, own.lost];
    let headings = [&headings[..], &wording::person_headings(text)].concat();
    let (text, standings) = (text.clone(), standings.clone());
    let rows = Rows::on_demand(standings.teams.len() + standings.people.len(), move |row| {
        match row.checked_sub(standings.teams.len()) {
            None => team_row(&text, &standings, row),
            Some(place) => person_row(&standings, place),
        }
    });
    TableData::new(own.title, &headings, rows)
}

fn team_row(text: &Text, standings: &Standings, place: usize) -> Vec<Value> {
    let (team, movement) = &standings.teams[place];
    let before = movement.and_then(|movement| match movement {
        Movement::Up(places) => Some(place + places),
        Movement::Down(places) => Some(place - places),
        Movement::Same => Some(place),
        Movement::New => None,
    });
    vec![
        Value::count(place + 1),
        name(Some(&team.name)),
        Value::Unknown,
        before.map_or(Value::Unknown, |place| Value::count(place + 1)),
        wording::points(text, team.won),
        wording::points(text, team.lost),
        Value::Unknown,
        Value::Whole(team.pins),
        Value::Unknown,
        Value::Unknown,
        Value::Unknown,
    ]
}

fn person_row(standings: &Standings, place: usize) -> Vec<Value> {
    let standing = &standings.people[place];
    let who = [Value::count(place + 1), name(standing.team.as_ref()), name(Some(&standing.person.name))];
    [&who[..], &[const { Value::Unknown }; 3], &wording::person_figures(standing)].concat()
}

fn name(name: Option<&Name>) -> Value {
    name.map_or(Value::Unknown, |name| Value::Text(name.as_str().into()))
}
