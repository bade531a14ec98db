use std::ops::Range;

use recreo::bowling::{ResultRow, Results, Score};
use yew::prelude::*;

use super::{team_style, wording};
use crate::components::hooks::use_text;
use crate::components::{Button, InlineFigure, Pager, Value, use_pages};
use crate::games::bowling::card::SeriesCard;

#[derive(Properties, PartialEq)]
pub struct MatchTableProps {
    pub card: SeriesCard,
    pub on_new_series: Callback<()>,
}

/// A row for each bowler and team, a column for each game, and then the series. A lone game has none.
#[component]
pub fn MatchTable(MatchTableProps { card, on_new_series }: &MatchTableProps) -> Html {
    let text = use_text();
    let (bowling, series) = (&text.bowling, &Results::of_series(card.series()));
    let pages = use_pages(series.games(), true, card.id);
    if !card.is_in_match() {
        return html!();
    }
    let is_series = card.series().cards.len() > 1;
    let winners = if card.is_series_decided() { series.winners() } else { Vec::new() };
    let games = pages.items.clone();
    let names =
        |rows: Vec<&ResultRow>| if rows.is_empty() { "–".into() } else { wording::names(&text, &rows) };
    html! {
        <section
            class="match"
            style={format!("--rows:{};--columns:{}", series.rows().count(), games.len() + 2)}
        >
            <h2>{ wording::series_result(&text, card).unwrap_or(bowling.the_match.into()) }</h2>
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
                                is_side={is_series && series.sides().contains(row)}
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
                                <td>
                                    <span>{ names(winners.clone()) }</span>
                                    for name in winners.iter().filter(|_| is_series).map(|row| wording::row_name(&text, row)) {
                                        <InlineFigure name="series-winner" value={Value::custom("", name)} />
                                    }
                                </td>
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
                        on_press={on_new_series}
                    />
                }
            </div>
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct MatchRowProps {
    row: ResultRow,
    games: Range<usize>,
    has_handicaps: bool,
    /// It competes for a series of several games.
    is_side: bool,
}

#[component]
fn MatchRow(&MatchRowProps { ref row, ref games, has_handicaps, is_side }: &MatchRowProps) -> Html {
    let text = use_text();
    let scores = games
        .clone()
        .map(|game| row.game(game))
        .map(|score| (score, false))
        .chain([(Some(row.total()), is_side)]);
    let with_handicap = |score: Score| has_handicaps.then(|| wording::with_handicap(&text, score));
    html! {
        <tr class={row.bowler.is_none().then_some("team-row")} style={team_style(row.team)}>
            <th scope="row"><span class="name">{ wording::row_name(&text, row) }</span></th>
            for (score, is_total) in scores {
                <td
                    data-field={is_total.then_some("series-total")}
                    data-value={score.filter(|_| is_total).map(|score| score.with_handicap.to_string())}
                >
                    <span>{ wording::scratch(&text, score) }</span>
                    if let Some(pins) = score.and_then(with_handicap) {
                        { " " }<small>{ pins }</small>
                    }
                </td>
            }
        </tr>
    }
}
