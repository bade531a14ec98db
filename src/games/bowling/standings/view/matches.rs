use recreo::bowling::{Outcome, Points, ResultRow, Score};
use yew::prelude::*;

use super::subject_link::SubjectLink;
use super::wording;
use crate::components::hooks::use_text;
use crate::components::{Button, Pager, use_printed_pages};
use crate::games::bowling::card::SeriesCard;
use crate::games::bowling::card::view::wording::{row_name, scratch};
use crate::games::bowling::standings::{PlayedMatch, Subject};

/// A night of forty teams.
pub const MATCHES_A_PAGE: usize = 20;

#[derive(Properties, PartialEq)]
pub struct MatchListProps {
    pub matches: Vec<PlayedMatch>,
    /// Whether each is headed by its night. If not, it is by its teams.
    #[prop_or_default]
    pub shows_dates: bool,
    pub on_open: Callback<SeriesCard>,
}

/// Matches in full, each with its bowlers and a way to its cards.
#[component]
pub fn MatchList(MatchListProps { matches, shows_dates, on_open }: &MatchListProps) -> Html {
    let pages = use_printed_pages(MATCHES_A_PAGE, matches.len(), false, matches.len());
    html! {
        <>
            <ul class="match-list">
                for played in &matches[pages.items.clone()] {
                    <MatchInFull played={played.clone()} shows_date={*shows_dates} {on_open} />
                }
            </ul>
            <Pager {pages} />
            <MatchKey shows_bowlers=true />
        </>
    }
}

#[derive(Properties, PartialEq)]
struct MatchInFullProps {
    played: PlayedMatch,
    shows_date: bool,
    on_open: Callback<SeriesCard>,
}

#[component]
fn MatchInFull(MatchInFullProps { played, shows_date, on_open }: &MatchInFullProps) -> Html {
    let (text, card) = (use_text(), played.card.clone());
    let (date, teams) = (text.format.date(played.date), wording::versus(&text, played));
    html! {
        <li class="panel">
            <div class="row">
                <h3>
                    if *shows_date {
                        <SubjectLink subject={Subject::Night(played.date)}>{ &date }</SubjectLink>
                    } else {
                        { &teams }
                    }
                </h3>
                <Button
                    action="reopen"
                    class="plain"
                    label={text.bowling.reopen}
                    spoken={format!("{}: {teams}, {date}", text.bowling.reopen)}
                    on_press={on_open.reform(move |()| card.clone())}
                />
            </div>
            <p class="note">{ &played.card.series().note }</p>
            <MatchResult played={played.clone()} shows_bowlers=true />
        </li>
    }
}

#[derive(Properties, PartialEq)]
pub struct MatchResultProps {
    pub played: PlayedMatch,
    #[prop_or_default]
    pub shows_bowlers: bool,
}

/// Each team's games and total, with handicaps, and the points that they gave.
#[component]
pub fn MatchResult(&MatchResultProps { ref played, shows_bowlers }: &MatchResultProps) -> Html {
    let text = use_text();
    let (results, series) = (played.result.results(), played.card.series());
    let members = |team: &ResultRow| {
        let team = team.team;
        results.bowlers.iter().filter(move |row| shows_bowlers && row.team == team)
    };
    let handicap = |row: &ResultRow| series.handicap(series.bowler(row.bowler?)?);
    html! {
        <div class="scroller" tabindex="0" role="group" aria-label={wording::versus(&text, played)}>
            <table class="match-result">
                <thead>
                    <tr>
                        <th scope="col" class="who-column"><span class="unseen">{ text.bowling.team }</span></th>
                        for game in 1..=results.games() {
                            <th scope="col"><span class="unseen">{ text.bowling.game }{ " " }</span>{ game }</th>
                        }
                        <th scope="col">{ text.bowling.series }</th>
                        <th scope="col">{ text.standings.points }</th>
                    </tr>
                </thead>
                for (side, (team, points)) in played.result.teams().into_iter().enumerate() {
                    <tbody>
                        <TeamLine team={team.clone()} scores={played.result.scores(side)} {points} />
                        for row in members(team) {
                            <BowlerLine row={row.clone()} games={results.games()} handicap={handicap(row)} />
                        }
                    </tbody>
                }
            </table>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct TeamLineProps {
    team: ResultRow,
    scores: Vec<(Option<Score>, Outcome)>,
    points: Points,
}

#[component]
fn TeamLine(TeamLineProps { team, scores, points }: &TeamLineProps) -> Html {
    let text = use_text();
    let mark = |outcome| match outcome {
        Outcome::Won => Some(("won", text.standings.was_won)),
        Outcome::Tied => Some(("tied", text.standings.was_tied)),
        Outcome::Lost => None,
    };
    html! {
        <tr class="team-line">
            <th scope="row" class="who-column">
                <SubjectLink subject={Subject::Team(team.name.clone())}><span>{ team.name.as_str() }</span></SubjectLink>
            </th>
            for &(score, outcome) in scores {
                <td class={mark(outcome).map(|(class, _)| class)}>
                    { wording::team_score(&text, score) }
                    if let Some((_, words)) = mark(outcome) {
                        <span class="unseen">{ " " }{ words }</span>
                    }
                </td>
            }
            <td class="main-figure">{ wording::points(&text, *points).shown(&text) }</td>
        </tr>
    }
}

#[derive(Properties, PartialEq)]
struct BowlerLineProps {
    row: ResultRow,
    games: usize,
    handicap: Option<u16>,
}

#[component]
fn BowlerLine(&BowlerLineProps { ref row, games, handicap }: &BowlerLineProps) -> Html {
    let text = use_text();
    html! {
        <tr class="bowler-line">
            <th scope="row" class="who-column">
                <bdi>{ row_name(&text, row) }</bdi>
                if let Some(pins) = handicap {
                    { " " }<small>{ format!("+{pins}") }</small>
                }
            </th>
            for score in (0..games).map(|game| row.game(game)).chain([Some(row.total())]) {
                <td>{ scratch(&text, score) }</td>
            }
            <td />
        </tr>
    }
}

#[derive(Properties, PartialEq)]
pub struct MatchKeyProps {
    #[prop_or_default]
    pub shows_bowlers: bool,
}

/// What the colours and signs of a [`MatchResult`] mean.
#[component]
pub fn MatchKey(&MatchKeyProps { shows_bowlers }: &MatchKeyProps) -> Html {
    let text = use_text();
    html! {
        <p class="about match-key">
            <span class="won">{ text.standings.was_won }</span>{ " " }
            <span class="tied">{ text.standings.was_tied }</span>{ " " }
            { text.standings.with_handicaps }
            if shows_bowlers {
                { format!(" {} {}", text.bowling.absent_key, text.bowling.unfinished_key) }
            }
        </p>
    }
}
