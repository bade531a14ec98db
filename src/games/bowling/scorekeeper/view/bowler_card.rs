use recreo::bowling::{Attendance, BowlerId, CardLine, FRAMES};
use yew::prelude::*;

use crate::browser::focus;
use crate::components::hooks::use_text;
use crate::components::{InlineFigure, Value};
use crate::games::bowling::card::Selection;
use crate::games::bowling::card::view::{
    BowlerFacts, Frame, Reading, Total, WinnerBadge, frame_layouts, team_style,
};
use crate::games::bowling::scorekeeper::Input;

#[derive(Properties, PartialEq)]
pub struct BowlerCardProps {
    pub line: CardLine,
    pub name: AttrValue,
    /// Their team's place among the teams, and its name.
    pub team: Option<(usize, AttrValue)>,
    /// What the line counts for, before any handicap.
    pub score: u16,
    pub handicap: Option<u16>,
    pub has_handicaps: bool,
    pub place: Option<usize>,
    pub has_places: bool,
    /// There is one from the second game of a series on.
    pub series_total: Option<u32>,
    pub is_winner: bool,
    pub is_in_group: bool,
    pub is_up: bool,
    /// On a phone, only this bowler's frames are shown.
    pub is_in_view: bool,
    /// Only a selection on this bowler's frames.
    pub selection: Option<Selection>,
    pub on_input: Option<Callback<Input>>,
}

/// One bowler's name and total, with their ten frames.
#[component]
pub fn BowlerCard(props: &BowlerCardProps) -> Html {
    let text = &use_text().language.bowling;
    let BowlerCardProps { line, name, on_input, .. } = props;
    let (id, game, selection) = (line.bowler, line.entry.game(), props.selection.as_ref());
    let on_tap = use_callback(on_input.clone(), |(bowler, frame): (BowlerId, usize), on_input| {
        if let Some(on_input) = on_input {
            on_input.emit(Input::Frame(bowler, frame));
        }
    });
    let tag = match line.attendance {
        _ if line.is_absent() => Some(text.absent),
        Attendance::Left => line.is_away().then_some(text.has_left),
        _ => line.is_away().then_some(text.skipped),
    };
    let begun = game.map_or(0, |game| game.frames().len());
    let selected_frame = selection.map(|selection| selection.frame);
    let tab_stop = selected_frame.unwrap_or(begun.saturating_sub(1));
    let has_turn = props.is_in_group && props.is_up;
    let summary = html! {
        <>
            if let Some(place) = props.place {
                <span class="place" role="img" aria-label={text.place(place)}>{ place }</span>
            } else if props.has_places {
                <span class="place" aria-hidden="true">{ "–" }</span>
            }
            <span class="who">
                <span class="name">{ name }</span>
                if props.is_winner {
                    <WinnerBadge {name} />
                }
                if let Some((_, team)) = &props.team {
                    <span class="tag team">{ team }</span>
                }
                if let Some(tag) = tag {
                    <span class="tag">{ tag }</span>
                }
            </span>
            <Reading entry={line.entry.clone()} />
            <Total pins={props.score} />
            <span class="handicap" hidden={!props.has_handicaps}>
                { props.handicap.map_or(text.no_handicap.into(), text.plus_handicap) }
                <span hidden={props.handicap.is_none()}>
                    <InlineFigure name="with-handicap" value={Value::whole(props.score + props.handicap.unwrap_or(0))} />
                </span>
            </span>
        </>
    };
    html! {
        <div
            class={classes!("bowler", props.is_in_view.then_some("in-view"), has_turn.then_some("has-turn"))}
            style={team_style(props.team.as_ref().map(|(team, _)| *team))}
        >
            if let Some(on_input) = on_input.as_ref().filter(|_| props.is_in_group) {
                <button
                    type="button"
                    class="summary"
                    data-action="pick"
                    aria-current={has_turn.then_some("true")}
                    onclick={on_input.reform(move |_| Input::Pick(id))}
                >
                    { summary }
                </button>
            } else {
                <div class="summary">{ summary }</div>
            }
            <div
                class="frames"
                role="group"
                aria-label={text.scorecard(name)}
                data-grid=""
                data-focus-fallback={props.is_in_view.then_some("")}
                onkeydown={focus::step_in_grid}
            >
                for (frame, layout) in (0..FRAMES).zip(frame_layouts(&line.entry, selection)) {
                    <Frame
                        bowler={id}
                        {frame}
                        {layout}
                        is_selected={(frame < begun).then_some(selected_frame == Some(frame))}
                        is_in_play={props.is_up && game.is_some_and(|game| game.lane().frame() == frame)}
                        is_tab_stop={frame == tab_stop}
                        on_tap={on_input.as_ref().map(|_| on_tap.clone())}
                    />
                }
            </div>
            if on_input.is_some() {
                <BowlerFacts line={line.clone()} score={props.score} series_total={props.series_total} />
            }
        </div>
    }
}
