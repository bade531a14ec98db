//! The marks and the running total of a frame. They fill whatever `<svg>` they are in, and take only
//! colours from outside, so the page and its pictures share them.

use recreo::bowling::Mark;
use yew::prelude::*;

use super::frame_layout::{FrameLayout, Highlight, Running};

#[derive(Properties, PartialEq)]
pub struct FrameDrawingProps {
    pub layout: FrameLayout,
}

#[component]
pub fn FrameDrawing(FrameDrawingProps { layout }: &FrameDrawingProps) -> Html {
    let percent = |boxes: usize| format!("{}%", 100 * boxes / layout.boxes.len());
    let class = |highlight| match highlight {
        Highlight::Counted => "counted",
        Highlight::Asked => "asked",
    };
    html! {
        <g fill="currentColor" text-anchor="middle">
            for (place, ball_box) in layout.boxes.iter().enumerate() {
                <rect
                    class={ball_box.highlight.map(class)}
                    x={percent(place)}
                    y="-1"
                    width={percent(1)}
                    height="46%"
                    fill="none"
                    style={(place > 0).then_some("stroke:var(--rule)")}
                />
                if let Some(mark) = ball_box.mark {
                    <svg x={percent(place)} width={percent(1)} height="45%" viewBox="-13 -13 26 26">
                        { mark_shape(mark) }
                    </svg>
                }
            }
            <svg y="47%" height="51%" viewBox="-33 -14 66 28">
                if let Some(Running::Total(total)) = layout.running {
                    <text y="9" font-size="25" font-weight="700">{ total }</text>
                } else if layout.running == Some(Running::AwaitsBonus) {
                    <text y="7" font-size="19" font-style="italic" style="fill:var(--soft-ink)">{ "10+" }</text>
                }
            </svg>
        </g>
    }
}

fn mark_shape(mark: Mark) -> Html {
    const RED_PEN: &str = "fill:none;stroke:var(--stripe);stroke-linecap:round";
    match mark {
        Mark::Strike => html!(<path d="m-7-7 14 14m0-14L-7 7" style={RED_PEN} stroke-width="3.4" />),
        Mark::Spare => html!(<path d="M6-8-6 8" style={RED_PEN} stroke-width="3.4" />),
        Mark::Miss => html!(<rect x="-6" y="-1.2" width="12" height="2.4" rx="1.2" />),
        Mark::Split(pins) => html! {
            <>
                <circle r="11" style={RED_PEN} stroke-width="1.8" />
                <text y="6" font-size="17">{ pins }</text>
            </>
        },
        Mark::Foul | Mark::Pins(_) => html!(<text y="7" font-size="20">{ mark.to_string() }</text>),
    }
}
