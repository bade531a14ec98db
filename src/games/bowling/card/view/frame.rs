use recreo::bowling::BowlerId;
use yew::prelude::*;

use super::frame_drawing::FrameDrawing;
use super::frame_layout::FrameLayout;
use crate::components::hooks::use_text;

#[derive(Properties, PartialEq)]
pub struct FrameProps {
    pub bowler: BowlerId,
    /// From 0.
    pub frame: usize,
    pub layout: FrameLayout,
    /// `None` for a frame that has not been begun, which can't be selected.
    pub is_selected: Option<bool>,
    pub is_in_play: bool,
    pub is_tab_stop: bool,
    /// Without it, the frame is a picture and not a button.
    pub on_tap: Option<Callback<(BowlerId, usize)>>,
}

/// One frame of the score sheet, under its number.
#[component]
pub fn Frame(props: &FrameProps) -> Html {
    let text = &use_text().language.bowling;
    let &FrameProps { bowler, frame, ref layout, ref on_tap, .. } = props;
    let marks = layout.boxes.iter().filter_map(|ball_box| Some(text.mark(ball_box.mark?)));
    let spoken =
        [text.frame(frame + 1)].into_iter().chain(marks).chain(layout.total().map(text.running_total));
    let spoken = spoken.collect::<Vec<_>>().join(", ");
    let class = classes!("frame-cell", props.is_in_play.then_some("in-play"));
    let content = html! {
        <>
            <span class="number" aria-hidden="true">{ frame + 1 }</span>
            <svg
                aria-hidden="true"
                data-frame={(frame + 1).to_string()}
                data-value={layout.total().map(|total| total.to_string())}
            >
                <FrameDrawing layout={layout.clone()} />
            </svg>
        </>
    };
    html! {
        if let Some(on_tap) = on_tap {
            <button
                type="button"
                {class}
                aria-label={spoken}
                aria-pressed={props.is_selected.map(|is_selected| is_selected.to_string())}
                tabindex={if props.is_tab_stop { "0" } else { "-1" }}
                data-x={frame.to_string()}
                data-y="0"
                onclick={on_tap.reform(move |_| (bowler, frame))}
            >
                { content }
            </button>
        } else {
            <div {class} role="img" aria-label={spoken}>{ content }</div>
        }
    }
}
