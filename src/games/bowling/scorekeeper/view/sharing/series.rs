use recreo::bowling::{ResultRow, Results, Score};
use yew::prelude::*;

use crate::components::hooks::use_text;
use crate::games::bowling::card::SeriesCard;
use crate::games::bowling::card::view::paper::{GOLD, Label, Paper, RULE, SHEET, SOFT_INK, WIDTH};
use crate::games::bowling::card::view::{team_colour, wording};

/// Of a longer series, the picture has the last games, and the total of all.
const MOST_GAMES: usize = 8;
const NAME_WIDTH: usize = 280;
const HEAD_HEIGHT: usize = 50;
const ROW_HEIGHT: usize = 76;

#[derive(Properties, PartialEq)]
pub struct SeriesPictureProps {
    pub card: SeriesCard,
}

/// The match's table, with each winning score on gold.
#[component]
pub fn SeriesPicture(SeriesPictureProps { card }: &SeriesPictureProps) -> Html {
    let (text, series) = (use_text(), &Results::of_series(card.series()));
    let games = series.games().saturating_sub(MOST_GAMES)..series.games();
    let width = (WIDTH - NAME_WIDTH) / (games.len() + 1);
    let left = |column: usize| NAME_WIDTH + column * width;
    let headings =
        games.clone().map(|game| text.bowling.game_number(game + 1)).chain([text.bowling.series.into()]);
    let cells = |row: &ResultRow| -> Vec<_> {
        let cells = games.clone().map(|game| (row.game(game), series.winners_of(game).contains(&row)));
        cells
            .chain([(Some(row.total()), card.is_series_decided() && series.winners().contains(&row))])
            .collect()
    };
    let headline = wording::series_result(&text, card).or_else(|| wording::result(&text, card));
    html! {
        <Paper
            headline={headline.unwrap_or(text.bowling.the_match.into())}
            caption={wording::caption(&text, card)}
            footnote={wording::match_key(&text, series)}
            height={HEAD_HEIGHT + series.rows().count() * ROW_HEIGHT}
        >
            for (column, heading) in headings.enumerate() {
                <Label
                    text={heading}
                    x={left(column) + width / 2}
                    y=30
                    size=26
                    room={width - 8}
                    anchor="middle"
                    fill={SOFT_INK}
                />
            }
            for (index, row) in series.rows().enumerate() {
                <g transform={format!("translate(0 {})", HEAD_HEIGHT + index * ROW_HEIGHT)}>
                    <rect
                        width={WIDTH.to_string()}
                        height={ROW_HEIGHT.to_string()}
                        fill={if row.bowler.is_some() { SHEET } else { "#f0e6d1" }}
                    />
                    if let Some(team) = row.team {
                        <rect width="8" height={ROW_HEIGHT.to_string()} fill={team_colour(team)} />
                    }
                    <Label
                        text={wording::row_name(&text, row)}
                        x=22
                        y=49
                        size=32
                        room={NAME_WIDTH - 30}
                        is_bold={row.bowler.is_none()}
                    />
                    for (column, (score, is_winner)) in cells(row).into_iter().enumerate() {
                        <Cell
                            x={left(column)}
                            {width}
                            {score}
                            {is_winner}
                            has_handicaps={series.has_handicaps}
                        />
                    }
                    <rect
                        width={WIDTH.to_string()}
                        height={ROW_HEIGHT.to_string()}
                        fill="none"
                        stroke={RULE}
                    />
                </g>
            }
        </Paper>
    }
}

#[derive(Properties, PartialEq)]
struct CellProps {
    x: usize,
    width: usize,
    score: Option<Score>,
    is_winner: bool,
    has_handicaps: bool,
}

#[component]
fn Cell(&CellProps { x, width, score, is_winner, has_handicaps }: &CellProps) -> Html {
    let text = use_text();
    let (centre, room) = (x + width / 2, width - 8);
    let with_handicap = score.filter(|_| has_handicaps).map(|score| wording::with_handicap(&text, score));
    html! {
        <>
            if is_winner {
                <rect
                    x={x.to_string()}
                    width={width.to_string()}
                    height={ROW_HEIGHT.to_string()}
                    fill={GOLD}
                />
            }
            <Label
                text={wording::scratch(&text, score)}
                x={centre}
                y={if with_handicap.is_some() { 37 } else { 50 }}
                size=34
                {room}
                anchor="middle"
                is_bold=true
            />
            if let Some(text) = with_handicap {
                <Label {text} x={centre} y=65 size=23 {room} anchor="middle" fill={SOFT_INK} />
            }
        </>
    }
}
