//! The standings as one picture: the teams, and under them the people and the last night, in two columns.

use std::rc::Rc;

use yew::prelude::*;

use super::wording;
use crate::components::hooks::use_text;
use crate::games::bowling::card::view::paper::{GOLD, Label, Paper, RULE, SHEET, SOFT_INK, WIDTH};
use crate::games::bowling::standings::{LeagueTerms, Movement, Standings};

// With more rows, a chat would shrink the picture until nobody could read it.
const MOST_TEAMS: usize = 40;
const MOST_PEOPLE: usize = 100;
const MOST_MATCHES: usize = 20;

const HEADING: usize = 64;
const TEAM_ROW: usize = 58;
const PERSON_ROW: usize = 42;
const MATCH_ROW: usize = 104;
const HALF_WIDTH: usize = (WIDTH - 24) / 2;
/// Where each of a person's average, high game and high series ends.
const PERSON_COLUMNS: [usize; 3] = [312, 394, 476];

#[derive(Properties, PartialEq)]
pub struct StandingsPictureProps {
    pub standings: Rc<Standings>,
    pub terms: LeagueTerms,
}

#[component]
pub fn StandingsPicture(&StandingsPictureProps { ref standings, terms }: &StandingsPictureProps) -> Html {
    let text = use_text();
    let counts = [standings.teams.len(), standings.people.len(), standings.last_night().len()];
    let shown @ [teams, people, matches] =
        [counts[0].min(MOST_TEAMS), counts[1].min(MOST_PEOPLE), counts[2].min(MOST_MATCHES)];
    let height = |rows: usize, row: usize| if rows == 0 { 0 } else { HEADING + rows * row + 24 };
    let people_top = height(teams, TEAM_ROW);
    let matches_top = people_top + height(people.div_ceil(2), PERSON_ROW);
    let left_out = standings.left_out.len();
    let notes = [
        (teams > 0).then(|| wording::rule(&text, terms)),
        (left_out > 0)
            .then(|| format!("{}.", text.standings.left_out(&text.format.whole(left_out as u64), left_out))),
        (shown != counts).then(|| text.standings.picture_is_cut.into()),
    ];
    let caption =
        if teams > 0 { Some(wording::dates(&text, standings)) } else { wording::limits(&text, terms) };
    html! {
        <Paper
            headline={wording::headline(&text, standings).unwrap_or(text.standings.title.into())}
            caption={caption.unwrap_or(text.standings.all_dates.into())}
            footnote={notes.into_iter().flatten().collect::<Vec<_>>().join(" ")}
            height={matches_top + height(matches.div_ceil(2), MATCH_ROW) - 24}
        >
            if teams > 0 {
                <Teams {standings} count={teams} />
            }
            if people > 0 {
                <g transform={moved(0, people_top)}><People {standings} count={people} /></g>
            }
            if matches > 0 {
                <g transform={moved(0, matches_top)}><LastNight {standings} count={matches} /></g>
            }
        </Paper>
    }
}

#[derive(Properties, PartialEq)]
struct PartProps {
    standings: Rc<Standings>,
    /// How many of its rows to draw.
    count: usize,
}

#[component]
fn Teams(&PartProps { ref standings, count }: &PartProps) -> Html {
    let text = use_text();
    let headings = [(680, text.standings.won), (840, text.standings.lost), (984, text.standings.pins)];
    let colour = |movement| match movement {
        Movement::Up(_) => "#17673a",
        Movement::Down(_) => "#b32f22",
        Movement::Same | Movement::New => SOFT_INK,
    };
    html! {
        <>
            <Label text={text.bowling.teams} y=44 size=34 room=480 is_bold=true />
            for (x, heading) in headings {
                <Label text={heading} {x} y=46 size=21 room=164 anchor="end" fill={SOFT_INK} />
            }
            for (place, (team, movement)) in standings.teams[..count].iter().enumerate() {
                <g transform={moved(0, HEADING + place * TEAM_ROW)}>
                    <Row width={WIDTH} height={TEAM_ROW} is_first={place == 0} />
                    <Label text={(place + 1).to_string()} x=52 y=40 size=30 room=46 anchor="end" is_bold=true />
                    if let Some(movement) = *movement {
                        <Label
                            text={wording::movement_mark(&text, movement)}
                            x=98
                            y=37
                            size=21
                            room=72
                            anchor="middle"
                            fill={colour(movement)}
                        />
                    }
                    <Label text={team.name.as_str().to_owned()} x=146 y=40 size=32 room=420 is_bold=true />
                    <Label
                        text={text.format.decimal(team.won.get())}
                        x=680
                        y=41
                        size=34
                        room=110
                        anchor="end"
                        is_bold=true
                    />
                    <Label text={text.format.decimal(team.lost.get())} x=840 y=40 size=28 room=140 anchor="end" />
                    <Label text={text.format.whole(team.pins)} x=984 y=40 size=28 room=136 anchor="end" />
                </g>
            }
        </>
    }
}

#[component]
fn People(&PartProps { ref standings, count }: &PartProps) -> Html {
    let (text, rows) = (use_text(), count.div_ceil(2));
    let headings = [text.standings.average_short, text.bowling.game, text.bowling.series];
    html! {
        <>
            <Label text={text.bowling.bowlers} y=44 size=34 room=220 is_bold=true />
            for (column, people) in standings.people[..count].chunks(rows).enumerate() {
                <g transform={moved(column * (WIDTH - HALF_WIDTH), 0)}>
                    <Label text={text.standings.best} x=400 y=26 size=17 room=150 anchor="middle" fill={SOFT_INK} />
                    for (x, heading) in PERSON_COLUMNS.into_iter().zip(headings) {
                        <Label text={heading} {x} y=50 size=19 room=80 anchor="end" fill={SOFT_INK} />
                    }
                    for (row, standing) in people.iter().enumerate() {
                        <g transform={moved(0, HEADING + row * PERSON_ROW)}>
                            <Row width={HALF_WIDTH} height={PERSON_ROW} is_first={column + row == 0} />
                            <Label
                                text={(column * rows + row + 1).to_string()}
                                x=38
                                y=28
                                size=19
                                room=36
                                anchor="end"
                                fill={SOFT_INK}
                            />
                            <Label text={standing.person.name.as_str().to_owned()} x=48 y=29 size=24 room=212 />
                            for (x, figure) in PERSON_COLUMNS.into_iter().zip(&wording::person_figures(standing)[2..]) {
                                <Label
                                    text={figure.shown(&text)}
                                    {x}
                                    y=29
                                    size=24
                                    room=70
                                    anchor="end"
                                    is_bold={x == PERSON_COLUMNS[0]}
                                />
                            }
                        </g>
                    }
                </g>
            }
        </>
    }
}

#[component]
fn LastNight(&PartProps { ref standings, count }: &PartProps) -> Html {
    let (text, matches) = (use_text(), &standings.last_night()[..count]);
    let title = format!("{} {}", text.standings.last_night, text.format.date(matches[0].date));
    html! {
        <>
            <Label text={title} y=44 size=34 room={WIDTH} is_bold=true />
            for (index, teams) in matches.iter().map(|played| played.result.teams()).enumerate() {
                for (side, (team, points)) in teams.into_iter().enumerate() {
                    <g transform={moved(index % 2 * (WIDTH - HALF_WIDTH), HEADING + index / 2 * MATCH_ROW + side * 44)}>
                        <Row width={HALF_WIDTH} height=44 is_first={points > teams[1 - side].1} />
                        <Label text={team.name.as_str().to_owned()} x=14 y=31 size=25 room=280 />
                        <Label
                            text={wording::team_score(&text, Some(team.total()))}
                            x=390
                            y=30
                            size=22
                            room=90
                            anchor="end"
                            fill={SOFT_INK}
                        />
                        <Label
                            text={text.format.decimal(points.get())}
                            x=476
                            y=32
                            size=28
                            room=78
                            anchor="end"
                            is_bold=true
                        />
                    </g>
                }
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct RowProps {
    width: usize,
    height: usize,
    /// A leader's or a winner's row is gold.
    is_first: bool,
}

#[component]
fn Row(&RowProps { width, height, is_first }: &RowProps) -> Html {
    let fill = if is_first { GOLD } else { SHEET };
    html!(<rect width={width.to_string()} height={height.to_string()} {fill} stroke={RULE} />)
}

fn moved(x: usize, y: usize) -> String {
    format!("translate({x} {y})")
}
