//! The pages of one team, one night and one person.

use std::rc::Rc;

use recreo::bowling::NaiveDate;
use recreo::input::Name;
use yew::prelude::*;

use super::left_out::LeftOutList;
use super::matches::MatchList;
use super::subject_link::SubjectLink;
use super::wording;
use crate::components::hooks::use_text;
use crate::components::{Figure, Value};
use crate::games::bowling::card::SeriesCard;
use crate::games::bowling::history::Named;
use crate::games::bowling::history::view::{PersonRecord, RenameButton, pins};
use crate::games::bowling::standings::{LeagueTerms, Standings, Subject};

#[derive(Properties, PartialEq)]
pub struct TeamViewProps {
    pub standings: Rc<Standings>,
    pub name: Name,
    pub on_open: Callback<SeriesCard>,
    pub on_renamed: Callback<Name>,
}

#[component]
pub fn TeamView(TeamViewProps { standings, name, on_open, on_renamed }: &TeamViewProps) -> Html {
    let (text, names) = (use_text(), standings.team_names());
    let known = names.iter().find(|other| other.key() == name.key()).cloned();
    let matches: Vec<_> = standings.matches.iter().filter(|it| it.has_team(name)).cloned().collect();
    let left_out: Vec<_> = standings.left_out.iter().filter(|it| it.has_team(name)).cloned().collect();
    let ranked = standings.place_of_team(name).map(|place| (place, &standings.teams[place].0));
    html! {
        <div class="stack subject">
            <section class="panel">
                <div class="row subject-heading">
                    <SubjectHeading title={known.as_ref().unwrap_or(name).as_str().to_owned()} />
                    if let Some(name) = known {
                        <RenameButton named={Named::Team} {name} {on_renamed} />
                    }
                </div>
                if let Some((place, team)) = ranked {
                    <dl class="figures small">
                        <Figure name="place" label={text.standings.place} value={Value::count(place + 1)} />
                        <Figure name="points" label={text.standings.won} value={wording::points(&text, team.won)} />
                        <Figure
                            name="points-lost"
                            label={text.standings.lost}
                            value={wording::points(&text, team.lost)}
                        />
                        <Figure name="team-pins" label={text.standings.pins} value={Value::Whole(team.pins)} />
                    </dl>
                } else {
                    <p>{ text.standings.team_has_none }</p>
                }
            </section>
            <LeftOutList series={left_out} {on_open} />
            if !matches.is_empty() {
                <MatchList {matches} shows_dates=true {on_open} />
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct NightViewProps {
    pub standings: Rc<Standings>,
    pub date: NaiveDate,
    pub on_open: Callback<SeriesCard>,
}

#[component]
pub fn NightView(&NightViewProps { ref standings, date, ref on_open }: &NightViewProps) -> Html {
    let text = use_text();
    let matches: Vec<_> = standings.matches.iter().filter(|it| it.date == date).cloned().collect();
    let left_out: Vec<_> = standings.left_out.iter().filter(|it| it.date == date).cloned().collect();
    let dates = || standings.matches.iter().map(|it| it.date);
    let neighbours = [
        (dates().filter(|&other| other < date).max(), text.standings.night_before),
        (dates().filter(|&other| other > date).min(), text.standings.night_after),
    ];
    html! {
        <div class="stack subject">
            <section class="panel">
                <div class="row subject-heading">
                    <SubjectHeading title={text.format.date(date)} />
                    for (other, label) in neighbours.into_iter().filter_map(|(other, label)| Some((other?, label))) {
                        <SubjectLink subject={Subject::Night(other)}>{ label }</SubjectLink>
                    }
                </div>
                if matches.is_empty() {
                    <p>{ text.standings.night_has_none }</p>
                }
            </section>
            <LeftOutList series={left_out} {on_open} />
            if !matches.is_empty() {
                <MatchList {matches} {on_open} />
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct PersonViewProps {
    pub standings: Rc<Standings>,
    pub name: Name,
    pub on_renamed: Callback<Name>,
}

#[component]
pub fn PersonView(PersonViewProps { standings, name, on_renamed }: &PersonViewProps) -> Html {
    let text = use_text();
    let Some((place, standing)) = standings.place_of_person(name).map(|it| (it, &standings.people[it]))
    else {
        return html! {
            <section class="panel subject">
                <SubjectHeading title={text.bowling.name_or_none(name).to_owned()} />
                <p>{ text.standings.person_has_none }</p>
            </section>
        };
    };
    let name = standing.person.name.clone();
    html! {
        <section class="panel subject">
            <div class="row subject-heading">
                <SubjectHeading title={name.as_str().to_owned()}>
                    <p class="about">{ text.standings.place_by_average(place + 1, standings.people.len()) }</p>
                </SubjectHeading>
                if let Some(team) = &standing.team {
                    <SubjectLink subject={Subject::Team(team.clone())}><span>{ team.as_str() }</span></SubjectLink>
                }
                <RenameButton named={Named::Person} {name} {on_renamed} />
            </div>
            <PersonRecord person={standing.person.clone()}>
                <Figure name="high-series" label={text.standings.high_series} value={pins(standing.high_series)} />
            </PersonRecord>
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct SubjectHeadingProps {
    title: AttrValue,
    #[prop_or_default]
    children: Html,
}

/// It says so if the page is limited to some dates.
#[component]
fn SubjectHeading(SubjectHeadingProps { title, children }: &SubjectHeadingProps) -> Html {
    let (text, terms) = (use_text(), use_context::<LeagueTerms>().unwrap_or_default());
    html! {
        <hgroup>
            <h2>{ title }</h2>
            { children.clone() }
            if let Some(limits) = wording::limits(&text, terms) {
                <p class="about">{ limits }</p>
            }
        </hgroup>
    }
}
