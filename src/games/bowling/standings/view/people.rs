use recreo::input::Name;
use yew::prelude::*;

use super::subject_link::SubjectLink;
use super::{StandingsProps, wording};
use crate::components::hooks::use_text;
use crate::components::{InlineFigure, Pager, Value, use_printed_pages};
use crate::games::bowling::standings::Subject;

/// More than any league has, so only a history of many leagues needs a pager.
const PEOPLE_A_PAGE: usize = 250;
/// The `data-field` of each of [`wording::person_figures`].
const FIELDS: [&str; 5] = ["person-games", "person-pins", "average", "high-game", "high-series"];

#[component]
pub fn PeopleTable(StandingsProps { standings }: &StandingsProps) -> Html {
    let (text, people) = (use_text(), &standings.people);
    let pages = use_printed_pages(PEOPLE_A_PAGE, people.len(), false, people.len());
    html! {
        <section class="panel people-column">
            <h2>{ text.bowling.bowlers }</h2>
            <div class="scroller" tabindex="0" role="group" aria-label={text.bowling.bowlers}>
                <table class="ranking">
                    <thead>
                        <tr>
                            <th scope="col"><span class="unseen">{ text.standings.place }</span></th>
                            <th scope="col" class="who-column">{ text.bowling.bowler }</th>
                            for heading in wording::person_headings(&text) {
                                <th scope="col">{ heading }</th>
                            }
                        </tr>
                    </thead>
                    <tbody>
                        for place in pages.items.clone() {
                            <PersonRow
                                {place}
                                name={people[place].person.name.clone()}
                                team={people[place].team.clone()}
                                figures={wording::person_figures(&people[place])}
                            />
                        }
                    </tbody>
                </table>
            </div>
            <Pager {pages} />
            <p class="about">
                { text.standings.no_handicaps }
                if standings.nameless > 0 {
                    { " " }{ text.standings.nameless(&text.format.whole(standings.nameless as u64)) }
                }
            </p>
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct PersonRowProps {
    /// From 0.
    place: usize,
    name: Name,
    team: Option<Name>,
    figures: [Value; 5],
}

#[component]
fn PersonRow(PersonRowProps { place, name, team, figures }: &PersonRowProps) -> Html {
    html! {
        <tr>
            <td class="rank">{ place + 1 }</td>
            <th scope="row" class="who-column">
                <SubjectLink subject={Subject::Person(name.clone())}>
                    <InlineFigure name="person" value={Value::Text(name.as_str().into())} />
                    if let Some(team) = team {
                        { " " }<small>{ team.as_str() }</small>
                    }
                </SubjectLink>
            </th>
            for (name, value) in FIELDS.into_iter().zip(figures.clone()) {
                <td class={(name == "average").then_some("main-figure")}><InlineFigure {name} {value} /></td>
            }
        </tr>
    }
}
