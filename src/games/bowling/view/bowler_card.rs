use recreo::bowling::{Bowler, FRAMES};
use yew::prelude::*;

use super::frame::Frame;
use super::frame_layout::ball_boxes;
use crate::browser::focus;
use crate::components::hooks::{use_navigator, use_text};
use crate::components::{InlineFigure, LabelledFigure, Value};
use crate::games::bowling::link::BowlingRoute;
use crate::games::bowling::model::{Action, BowlerId, Input, Selection, Standing};
use crate::state::link::Route;

#[derive(Properties, PartialEq)]
pub struct BowlerCardProps {
    pub id: BowlerId,
    pub name: AttrValue,
    pub bowler: Bowler,
    pub standing: Standing,
    pub is_in_group: bool,
    pub is_up: bool,
    /// On a phone, only this bowler's frames are shown.
    pub is_in_view: bool,
    /// Only a selection on this bowler's frames.
    pub selection: Option<Selection>,
    pub on_input: Callback<Input>,
}

/// One bowler's name and total, with their ten frames beneath.
#[component]
pub fn BowlerCard(props: &BowlerCardProps) -> Html {
    let text = use_text();
    let (id, game, selection) = (props.id, &props.bowler.game, props.selection.as_ref());
    let frames = game.frames();
    let selected_frame = selection.map(|selection| selection.frame);
    let tab_stop = selected_frame.unwrap_or(frames.len().saturating_sub(1));
    let has_turn = props.is_in_group && props.is_up;
    let summary = html! {
        <>
            if let Some(place) = props.standing.place {
                <span class="place" role="img" aria-label={text.bowling.place(place)}>{ place }</span>
            }
            <span class="name">{ &props.name }</span>
            <span class="reading" aria-hidden="true">
                <InlineFigure name="reading" value={Value::Text(game.to_string())} />
            </span>
            <LabelledFigure
                class="total"
                name="total"
                label={text.bowling.total}
                hides_label=true
                value={Value::whole(game.total())}
            />
        </>
    };
    html! {
        <div
            class={classes!("bowler", props.is_in_view.then_some("in-view"), has_turn.then_some("has-turn"))}
        >
            if props.is_in_group {
                <button
                    type="button"
                    class="summary"
                    data-action="pick"
                    aria-current={has_turn.then_some("true")}
                    onclick={props.on_input.reform(move |_| Input::Act(Action::Pick(id)))}
                >
                    { summary }
                </button>
            } else {
                <div class="summary">{ summary }</div>
            }
            <div
                class="frames"
                role="group"
                aria-label={text.bowling.scorecard(&props.name)}
                data-grid=""
                data-focus-fallback={props.is_in_view.then_some("")}
                onkeydown={focus::step_in_grid}
            >
                for frame in 0..FRAMES {
                    <Frame
                        bowler={id}
                        {frame}
                        boxes={ball_boxes(game, frame, selection)}
                        running_total={frames.get(frame).and_then(|begun| begun.running_total)}
                        is_selected={frames.get(frame).map(|_| selected_frame == Some(frame))}
                        is_in_play={props.is_up && game.lane().frame() == frame}
                        is_tab_stop={frame == tab_stop}
                        on_input={&props.on_input}
                    />
                }
            </div>
            <BowlerFacts bowler={props.bowler.clone()} standing={props.standing} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct BowlerFactsProps {
    bowler: Bowler,
    standing: Standing,
}

#[component]
fn BowlerFacts(BowlerFactsProps { bowler, standing }: &BowlerFactsProps) -> Html {
    let (text, navigator) = (&use_text().language.bowling, use_navigator());
    let game = &bowler.game;
    let state = if game.is_finished() {
        Value::custom(text.finished, "finished")
    } else {
        Value::custom(text.playing, "playing")
    };
    html! {
        <div class="facts">
            <InlineFigure name="state" value={state} />
            <LabelledFigure name="best" label={text.best} value={Value::whole(game.best_possible())} />
            if let Some(pins) = standing.handicap {
                <span>{ text.with_handicap(pins, standing.score) }</span>
            }
            if !bowler.earlier.is_empty() {
                <LabelledFigure
                    name="series"
                    label={text.series}
                    value={Value::whole(bowler.series_total())}
                />
            }
            if game.is_finished() {
                <a href={navigator.href(BowlingRoute::Odds(Some(game.total())).link())}>
                    { text.how_rare(game.total()) }
                </a>
            }
        </div>
    }
}
