use std::rc::Rc;

use yew::prelude::*;

use super::left_out::LeftOutList;
use super::matches::{MATCHES_A_PAGE, MatchKey, MatchResult};
use super::people::PeopleTable;
use super::subject_link::SubjectLink;
use super::teams::TeamsTable;
use super::tools::Tools;
use super::{StandingsProps, wording};
use crate::components::hooks::{use_navigator, use_text};
use crate::components::{Button, Icon, Pager, use_pages_of, use_printed_pages};
use crate::games::bowling::card::SeriesCard;
use crate::games::bowling::link::BowlingRoute;
use crate::games::bowling::standings::{LeagueTerms, Standings, Subject};
use crate::state::link::Route;

/// A long season has about as many.
const NIGHTS_A_PAGE: usize = 36;

#[derive(Properties, PartialEq)]
pub struct LeagueProps {
    pub standings: Rc<Standings>,
    pub terms: LeagueTerms,
    pub on_terms: Callback<LeagueTerms>,
    pub on_open: Callback<SeriesCard>,
}

/// The sheet that everybody reads: the teams, the people and the last night.
#[component]
pub fn League(&LeagueProps { ref standings, terms, ref on_terms, ref on_open }: &LeagueProps) -> Html {
    let text = use_text();
    let outside = text.standings.outside(&text.format.whole(standings.outside as u64), standings.outside);
    // On paper, each column's rows share the page's height.
    let (teams, people, matches) =
        (standings.teams.len(), standings.people.len(), standings.last_night().len());
    html! {
        <div class="league" style={format!("--teams:{teams};--people:{people};--matches:{matches}")}>
            <div class="stack teams-column">
                if let Some(headline) = wording::headline(&text, standings) {
                    <section class="league-sheet">
                        <header>
                            <Icon name="trophy" />
                            <h2>{ headline }</h2>
                            <p>{ wording::dates(&text, standings) }</p>
                        </header>
                        <TeamsTable standings={standings} />
                        <p class="about">{ wording::rule(&text, terms) }</p>
                        <SubjectLink subject={Subject::Night(standings.matches[0].date)}>
                            { text.standings.see_last_night }<Icon name="right" />
                        </SubjectLink>
                    </section>
                } else if standings.outside == 0 {
                    <NoMatches />
                }
                if let Some(limits) = wording::limits(&text, terms) {
                    <div class="notice">
                        <p role="status">
                            { limits }
                            if standings.outside > 0 {
                                { " " }{ outside }
                            }
                        </p>
                        <Button
                            action="all-dates"
                            label={text.standings.all_dates}
                            on_press={on_terms.reform(move |()| terms.on_all_dates())}
                        />
                    </div>
                }
                <LeftOutList series={standings.left_out.clone()} {on_open} />
                if !standings.teams.is_empty() || !standings.people.is_empty() {
                    <Tools {standings} {terms} />
                }
            </div>
            if !standings.people.is_empty() {
                <PeopleTable {standings} />
            }
            if !standings.matches.is_empty() {
                <div class="stack nights-column">
                    <LastNight {standings} />
                    <Nights {standings} />
                </div>
            }
        </div>
    }
}

#[component]
fn LastNight(StandingsProps { standings }: &StandingsProps) -> Html {
    let (text, matches) = (use_text(), standings.last_night());
    let date = matches.first().map(|first| first.date).unwrap_or_default();
    let pages = use_printed_pages(MATCHES_A_PAGE, matches.len(), false, date);
    let shown = &matches[pages.items.clone()];
    html! {
        <section class="panel last-night">
            <h2>
                { text.standings.last_night }{ " " }
                <SubjectLink subject={Subject::Night(date)}>{ text.format.date(date) }</SubjectLink>
            </h2>
            for played in shown {
                <MatchResult played={played.clone()} />
            }
            <Pager {pages} />
            <MatchKey />
        </section>
    }
}

#[component]
fn Nights(StandingsProps { standings }: &StandingsProps) -> Html {
    let text = use_text();
    let dates: Vec<_> = standings.nights().map(|night| night[0].date).collect();
    let pages = use_pages_of(NIGHTS_A_PAGE, dates.len(), false, dates.first().copied());
    html! {
        if dates.len() > 1 {
            <section class="panel all-nights">
                <h2>{ text.bowling.nights }</h2>
                <ul>
                    for &date in &dates[pages.items.clone()] {
                        <li>
                            <SubjectLink subject={Subject::Night(date)}>{ text.format.short_date(date) }</SubjectLink>
                        </li>
                    }
                </ul>
                <Pager {pages} />
            </section>
        }
    }
}

/// The two ways to get some.
#[component]
fn NoMatches() -> Html {
    let (language, navigator) = (use_text(), use_navigator());
    let (text, bowling) = (&language.standings, &language.bowling);
    let ways = [
        (BowlingRoute::Names, bowling.keep_score, text.by_card(bowling.line_up, bowling.use_teams)),
        (BowlingRoute::Import, text.import_season, text.by_import.into()),
    ];
    html! {
        <section class="panel empty">
            <Icon name="art-bowling" />
            <h2>{ text.no_matches }</h2>
            <p>{ text.what_a_match_is }</p>
            <ul class="ways">
                for (route, label, about) in ways {
                    <li>
                        <a class="button" href={navigator.href(route.link())}>{ label }</a>
                        <p class="about">{ about }</p>
                    </li>
                }
            </ul>
        </section>
    }
}
