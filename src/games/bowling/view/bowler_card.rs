use recreo::bowling::{FRAMES, Game};
use yew::prelude::*;

use super::frame::Frame;
use super::frame_layout::frame_layouts;
use super::team_totals::team_style;
use super::total::Total;
use super::winner_badge::WinnerBadge;
use crate::browser::focus;
use crate::components::hooks::{use_navigator, use_text};
use crate::components::{InlineFigure, LabelledFigure, Value};
use crate::games::bowling::link::BowlingRoute;
use crate::games::bowling::model::{Input, Line, Selection, Standing};
use crate::state::link::Route;

#[derive(Properties, PartialEq)]
pub struct BowlerCardProps {
    pub line: Line,
    pub name: AttrValue,
    /// Their team's place among the teams.
    pub team: Option<usize>,
    pub standing: Standing,
    pub has_handicaps: bool,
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
    let BowlerCardProps { line, name, standing, on_input, .. } = props;
    let (id, game, selection) = (line.id, line.game(), props.selection.as_ref());
    let begun = game.frames().len();
    let selected_frame = selection.map(|selection| selection.frame);
    let tab_stop = selected_frame.unwrap_or(begun.saturating_sub(1));
    let has_turn = props.is_in_group && props.is_up;
    let summary = html! {
        <>
            if let Some(place) = standing.place {
                <span class="place" role="img" aria-label={text.place(place)}>{ place }</span>
            }
            <span class="who">
                <span class="name">{ name }</span>
                if props.is_winner {
                    <WinnerBadge {name} />
                }
                if line.has_team() {
                    <span class="tag team">{ line.team.as_str() }</span>
                }
                if line.is_away() {
                    <span class="tag">{ if line.has_left { text.has_left } else { text.skipped } }</span>
                }
            </span>
            <span class="reading" aria-hidden="true">
                <InlineFigure name="reading" value={Value::Text(game.to_string())} />
            </span>
            <Total pins={game.total()} />
            <span class="handicap" hidden={!props.has_handicaps}>
                { standing.handicap.map_or(text.no_handicap.into(), text.plus_handicap) }
                <span hidden={standing.handicap.is_none()}>
                    <InlineFigure name="with-handicap" value={Value::whole(standing.score)} />
                </span>
            </span>
        </>
    };
    html! {
        <div
            class={classes!("bowler", props.is_in_view.then_some("in-view"), has_turn.then_some("has-turn"))}
            style={team_style(props.team)}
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
                for (frame, layout) in (0..FRAMES).zip(frame_layouts(game, selection)) {
                    <Frame
                        bowler={id}
                        {frame}
                        {layout}
                        is_selected={(frame < begun).then_some(selected_frame == Some(frame))}
                        is_in_play={props.is_up && game.lane().frame() == frame}
                        is_tab_stop={frame == tab_stop}
                        on_input={on_input.clone()}
                    />
                }
            </div>
            if on_input.is_some() {
                <BowlerFacts game={game.clone()} series_total={props.series_total} />
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct BowlerFactsProps {
    pub game: Game,
    pub series_total: Option<u32>,
}

#[component]
pub fn BowlerFacts(BowlerFactsProps { game, series_total }: &BowlerFactsProps) -> Html {
    let (text, navigator) = (&use_text().language.bowling, use_navigator());
    let state = if game.is_finished() {
        Value::custom(text.finished, "finished")
    } else {
        Value::custom(text.playing, "playing")
    };
    html! {
        <div class="facts">
            <InlineFigure name="state" value={state} />
            <LabelledFigure name="best" label={text.best} value={Value::whole(game.best_possible())} />
            if let Some(total) = *series_total {
                <LabelledFigure name="series" label={text.series} value={Value::whole(total)} />
            }
            if game.is_finished() {
                <a href={navigator.href(BowlingRoute::Odds(Some(game.total())).link())}>
                    { text.how_rare(game.total()) }
                </a>
            }
        </div>
    }
}
