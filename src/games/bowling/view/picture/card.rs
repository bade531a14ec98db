use recreo::bowling::FRAMES;
use yew::prelude::*;

use super::paper::{GOLD, Label, Paper, RULE, SHEET, SOFT_INK, WIDTH};
use crate::components::hooks::{Text, use_text};
use crate::games::bowling::model::{Card, Line, Match, Row};
use crate::games::bowling::view::frame_drawing::FrameDrawing;
use crate::games::bowling::view::frame_layout::frame_layouts;
use crate::games::bowling::view::team_totals::team_colour;
use crate::games::bowling::view::wording;

const TEAM_HEIGHT: usize = 76;
const BOWLER_HEIGHT: usize = 176;
const FRAME_WIDTH: usize = WIDTH / FRAMES;

#[derive(Properties, PartialEq)]
pub struct CardPictureProps {
    pub card: Card,
}

#[component]
pub fn CardPicture(CardPictureProps { card }: &CardPictureProps) -> Html {
    let text = use_text();
    let game = Match::of_game(card);
    let winners = game.winners_of(0);
    let teams_height = game.teams.len().div_ceil(2) * TEAM_HEIGHT;
    html! {
        <Paper
            headline={wording::result(&text, card).unwrap_or(text.bowling.playing.into())}
            caption={wording::caption(&text, card)}
            height={teams_height + card.lines().len() * BOWLER_HEIGHT}
        >
            for (index, team) in game.teams.iter().enumerate() {
                <g
                    transform={format!("translate({} {})", index % 2 * 508, index / 2 * TEAM_HEIGHT)}
                    fill="#fff"
                >
                    <rect width="492" height="60" rx="10" fill={team_colour(index)} />
                    <Label text={wording::row_name(&text, team)} x=18 y=41 size=30 room=340 is_bold=true />
                    <Label
                        text={text.format.whole(team.series().with_handicap.into())}
                        x=474
                        y=43
                        size=36
                        room=110
                        anchor="end"
                        is_bold=true
                    />
                </g>
            }
            for (line, row) in card.lines().iter().zip(&game.bowlers) {
                <g transform={format!("translate(0 {})", teams_height + row.index * BOWLER_HEIGHT)}>
                    <BowlerPicture
                        line={line.clone()}
                        row={row.clone()}
                        note={note(&text, card, line)}
                        is_winner={winners.contains(&row)}
                    />
                </g>
            }
        </Paper>
    }
}

/// What is said between a bowler's name and their total.
fn note(text: &Text, card: &Card, line: &Line) -> String {
    let text = &text.bowling;
    let with_handicap =
        |pins| format!("{} {}{}", text.handicap_name, text.plus_handicap(pins), line.game().total() + pins);
    let notes = [
        line.has_team().then(|| line.team.as_str().into()),
        line.is_away().then(|| text.unfinished.into()),
        card.rule.map(|_| card.handicap(line).map_or(text.no_handicap.into(), with_handicap)),
    ];
    notes.into_iter().flatten().collect::<Vec<String>>().join(" · ")
}

#[derive(Properties, PartialEq)]
struct BowlerPictureProps {
    line: Line,
    row: Row,
    note: AttrValue,
    is_winner: bool,
}

#[component]
fn BowlerPicture(BowlerPictureProps { line, row, note, is_winner }: &BowlerPictureProps) -> Html {
    let text = use_text();
    let width = WIDTH.to_string();
    html! {
        <>
            <rect width={width.clone()} height="160" fill={SHEET} />
            if *is_winner {
                <rect width={width.clone()} height="60" fill={GOLD} />
            }
            if let Some(team) = row.team {
                <rect width="8" height="60" fill={team_colour(team)} />
            }
            <Label
                text={wording::row_name(&text, row)}
                x=20
                y=42
                size=34
                room={if note.is_empty() { 840 } else { 420 }}
                is_bold=true
            />
            <Label text={note} x=870 y=40 size=24 room=410 anchor="end" fill={SOFT_INK} />
            <Label
                text={line.game().total().to_string()}
                x=984
                y=46
                size=44
                room=110
                anchor="end"
                is_bold=true
            />
            for (frame, layout) in frame_layouts(line.game(), None).into_iter().enumerate() {
                <svg
                    x={(frame * FRAME_WIDTH).to_string()}
                    y="60"
                    width={FRAME_WIDTH.to_string()}
                    height="100"
                >
                    <FrameDrawing {layout} />
                    <rect width="100%" height="100%" fill="none" stroke={RULE} stroke-width="2" />
                </svg>
            }
            <rect {width} height="160" fill="none" stroke={RULE} stroke-width="2" />
        </>
    }
}
