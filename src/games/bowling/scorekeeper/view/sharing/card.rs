use recreo::bowling::{Bowler, CardLine, FRAMES, ResultRow, Series};
use yew::prelude::*;

use crate::components::hooks::{Text, use_text};
use crate::games::bowling::card::SeriesCard;
use crate::games::bowling::card::view::paper::{GOLD, Label, Paper, RULE, SHEET, SOFT_INK, WIDTH};
use crate::games::bowling::card::view::{FrameDrawing, frame_layouts, team_colour, wording};

const TEAM_HEIGHT: usize = 76;
const BOWLER_HEIGHT: usize = 176;
const FRAME_WIDTH: usize = WIDTH / FRAMES;

#[derive(Properties, PartialEq)]
pub struct CardPictureProps {
    pub card: SeriesCard,
}

#[component]
pub fn CardPicture(CardPictureProps { card }: &CardPictureProps) -> Html {
    let text = use_text();
    let game = card.results();
    let winners = game.winners_of(0);
    let teams_height = game.teams.len().div_ceil(2) * TEAM_HEIGHT;
    html! {
        <Paper
            headline={wording::result(&text, card).unwrap_or(text.bowling.playing.into())}
            caption={wording::caption(&text, card)}
            height={teams_height + game.bowlers.len() * BOWLER_HEIGHT}
        >
            for (index, team) in game.teams.iter().enumerate() {
                <g
                    transform={format!("translate({} {})", index % 2 * 508, index / 2 * TEAM_HEIGHT)}
                    fill="#fff"
                >
                    <rect width="492" height="60" rx="10" fill={team.team.map(team_colour)} />
                    <Label text={wording::row_name(&text, team)} x=18 y=41 size=30 room=340 is_bold=true />
                    <Label
                        text={text.format.whole(team.total().with_handicap.into())}
                        x=474
                        y=43
                        size=36
                        room=110
                        anchor="end"
                        is_bold=true
                    />
                </g>
            }
            for ((bowler, line), row) in card.lines().zip(&game.bowlers) {
                <g transform={format!("translate(0 {})", teams_height + row.place * BOWLER_HEIGHT)}>
                    <BowlerPicture
                        line={line.clone()}
                        row={row.clone()}
                        note={note(&text, card.series(), bowler, line)}
                        is_winner={winners.contains(&row)}
                    />
                </g>
            }
        </Paper>
    }
}

/// What is said between a bowler's name and their total.
fn note(text: &Text, series: &Series, bowler: &Bowler, line: &CardLine) -> String {
    let text = &text.bowling;
    let with_handicap = |pins| {
        format!("{} {}{}", text.handicap_name, text.plus_handicap(pins), series.score(bowler, line) + pins)
    };
    let notes = [
        series.team_of(bowler).map(|team| team.as_str().into()),
        if line.is_absent() {
            Some(text.absent.into())
        } else {
            line.is_away().then(|| text.unfinished.into())
        },
        series
            .has_handicaps()
            .then(|| series.handicap(bowler).map_or(text.no_handicap.into(), with_handicap)),
    ];
    notes.into_iter().flatten().collect::<Vec<String>>().join(" · ")
}

#[derive(Properties, PartialEq)]
struct BowlerPictureProps {
    line: CardLine,
    row: ResultRow,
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
                text={row.total().scratch.to_string()}
                x=984
                y=46
                size=44
                room=110
                anchor="end"
                is_bold=true
            />
            for (frame, layout) in frame_layouts(&line.entry, None).into_iter().enumerate() {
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
