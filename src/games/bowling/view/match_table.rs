use std::ops::Range;
use std::rc::Rc;

use yew::prelude::*;

use super::team_totals::team_style;
use super::wording;
use crate::components::hooks::use_text;
use crate::components::{Button, Pager, use_pages};
use crate::games::bowling::model::{Action, Match, Row, Score};

#[derive(Properties, PartialEq)]
pub struct MatchTableProps {
    pub series: Rc<Match>,
    pub on_action: Callback<Action>,
}

/// A row for each bowler and team, a column for each game, and then the series.
#[component]
pub fn MatchTable(MatchTableProps { series, on_action }: &MatchTableProps) -> Html {
    let text = use_text();
    let bowling = &text.bowling;
    let pages = use_pages(series.games(), true);
    let games = pages.items.clone();
    let names = |rows: Vec<&Row>| if rows.is_empty() { "–".into() } else { wording::names(&text, &rows) };
    html! {
        <section
            class="match"
            style={format!("--rows:{};--columns:{}", series.rows().count(), games.len() + 2)}
        >
            <h2>{ wording::series_result(&text, series).unwrap_or(bowling.the_match.into()) }</h2>
            <div class="scroller" tabindex="0" role="group" aria-label={bowling.the_match}>
                <table>
                    <thead>
                        <tr>
                            <th scope="col">{ bowling.bowler }</th>
                            for game in games.clone() {
                                <th scope="col">{ bowling.game_number(game + 1) }</th>
                            }
                            <th scope="col">{ bowling.series }</th>
                        </tr>
                    </thead>
                    <tbody>
                        for row in series.rows() {
                            <MatchRow
                                row={row.clone()}
                                games={games.clone()}
                                has_handicaps={series.has_handicaps}
                            />
                        }
                    </tbody>
                    if !series.leaders().is_empty() {
                        <tfoot>
                            <tr>
                                <th scope="row">{ bowling.won_by }</th>
                                for game in games.clone() {
                                    <td><span>{ names(series.winners_of(game)) }</span></td>
                                }
                                <td><span>{ names(series.winners()) }</span></td>
                            </tr>
                        </tfoot>
                    }
                </table>
            </div>
            <p class="about">{ wording::match_key(&text, series) }</p>
            <div class="row">
                <Pager {pages} />
                if series.is_decided() {
                    <Button
                        action="new-series"
                        label={bowling.new_series}
                        on_press={on_action.reform(|()| Action::NewSeries)}
                    />
                }
            </div>
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct MatchRowProps {
    row: Row,
    games: Range<usize>,
    has_handicaps: bool,
}

#[component]
fn MatchRow(&MatchRowProps { ref row, ref games, has_handicaps }: &MatchRowProps) -> Html {
    let text = use_text();
    let scores = games.clone().map(|game| row.game(game)).chain([Some(row.series())]);
    let with_handicap = |score: Score| has_handicaps.then(|| wording::with_handicap(&text, score));
    html! {
        <tr class={row.bowler.is_none().then_some("team-row")} style={team_style(row.team)}>
            <th scope="row"><span class="name">{ wording::row_name(&text, row) }</span></th>
            for score in scores {
                <td>
                    <span>{ wording::scratch(&text, score) }</span>
                    if let Some(pins) = score.and_then(with_handicap) {
                        { " " }<small>{ pins }</small>
                    }
                </td>
            }
        </tr>
    }
}
