use recreo::bowling::Mark;
use yew::prelude::*;

use super::frame_layout::{BallBox, Highlight};
use crate::components::hooks::use_text;
use crate::games::bowling::model::{BowlerId, Input};

const WIDTH: usize = 72;

#[derive(Properties, PartialEq)]
pub struct FrameProps {
    pub bowler: BowlerId,
    /// From 0.
    pub frame: usize,
    pub boxes: Vec<BallBox>,
    pub running_total: Option<u16>,
    /// `None` for a frame that has not been begun, which can't be selected.
    pub is_selected: Option<bool>,
    pub is_in_play: bool,
    pub is_tab_stop: bool,
    pub on_input: Callback<Input>,
}

/// One frame of the score sheet, in SVG.
#[component]
pub fn Frame(props: &FrameProps) -> Html {
    let text = &use_text().language.bowling;
    let &FrameProps { bowler, frame, running_total, ref boxes, ref on_input, .. } = props;
    let marks = boxes.iter().filter_map(|ball_box| Some(text.mark(ball_box.mark?)));
    let spoken: Vec<_> = [text.frame(frame + 1)]
        .into_iter()
        .chain(marks)
        .chain(running_total.map(text.running_total))
        .collect();
    let width = WIDTH / boxes.len();
    html! {
        <button
            type="button"
            class={props.is_in_play.then_some("in-play")}
            aria-label={spoken.join(", ")}
            aria-pressed={props.is_selected.map(|is_selected| is_selected.to_string())}
            tabindex={if props.is_tab_stop { "0" } else { "-1" }}
            data-x={frame.to_string()}
            data-y="0"
            onclick={on_input.reform(move |_| Input::Frame { bowler, frame })}
        >
            <svg viewBox="0 0 72 88" aria-hidden="true">
                <g
                    data-frame={(frame + 1).to_string()}
                    data-value={running_total.map(|total| total.to_string())}
                >
                    <use href="#frame" />
                    <text class="number" x="36" y="11">{ frame + 1 }</text>
                    for (place, &ball_box) in boxes.iter().enumerate() {
                        <Ball {bowler} {ball_box} centre={place * width + width / 2} {width} {on_input} />
                    }
                    <text class="running" x="36" y="74">{ running_total }</text>
                </g>
            </svg>
        </button>
    }
}

#[derive(Properties, PartialEq)]
struct BallProps {
    bowler: BowlerId,
    ball_box: BallBox,
    centre: usize,
    width: usize,
    on_input: Callback<Input>,
}

/// A box with its mark. A tap on it starts to correct that ball.
#[component]
fn Ball(&BallProps { bowler, ball_box, centre, width, ref on_input }: &BallProps) -> Html {
    let (shape, character) = match ball_box.mark {
        Some(Mark::Strike) => (Some("#strike"), None),
        Some(Mark::Spare) => (Some("#spare"), None),
        Some(Mark::Miss) => (Some("#miss"), None),
        Some(Mark::Split(pins)) => (Some("#split"), Some(Mark::Pins(pins))),
        other => (None, other),
    };
    let highlight = ball_box.highlight.map(|highlight| match highlight {
        Highlight::Counted => "counted",
        Highlight::Asked => "asked",
    });
    let onclick = ball_box.ball.map(|index| {
        on_input.reform(move |event: MouseEvent| {
            event.stop_propagation();
            Input::Correct { bowler, index }
        })
    });
    html! {
        <g class={classes!("ball", highlight)} transform={format!("translate({centre} 28)")} {onclick}>
            <rect x={format!("-{}", width / 2)} y="-13" width={width.to_string()} height="27" />
            if let Some(href) = shape {
                <use {href} />
            }
            if let Some(character) = character {
                <text y="7">{ character.to_string() }</text>
            }
        </g>
    }
}
