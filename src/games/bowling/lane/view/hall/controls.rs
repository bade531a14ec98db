use std::cmp::Ordering;
use std::ops::RangeInclusive;

use recreo::lane::Shot;
use yew::prelude::*;

use crate::browser::{document, focus};
use crate::components::hooks::{use_text, use_value};
use crate::components::{Button, Icon, Slider};
use crate::text::Language;

/// Here they fit in one row with the buttons.
const ROOM_FOR_SLIDERS: &str = "(min-width: 62em) and (min-height: 481px)";

#[derive(Properties, PartialEq)]
pub struct ControlsProps {
    pub shot: Shot,
    pub on_change: Callback<Shot>,
    pub on_throw: Option<Callback<Shot>>,
}

/// The button that throws, and the four sliders. They are folded away until there is room, or a keyboard.
#[component]
pub fn Controls(&ControlsProps { shot, ref on_change, ref on_throw }: &ControlsProps) -> Html {
    let Language { lane: text, common, .. } = use_text().language;
    let (is_unfolded, unfold) = use_value(|| document::matches_media(ROOM_FOR_SLIDERS));
    let onfocusin = move |_| {
        if focus::is_by_keyboard() {
            unfold.emit(true);
        }
    };
    html! {
        <div class="shot-controls" {onfocusin}>
            <details open={is_unfolded}>
                <summary><Icon name="sliders" />{ text.sliders }</summary>
                <div class="sliders">
                    <SidewaysSlider
                        name="stand"
                        label={text.stand}
                        range={Shot::STAND}
                        value={shot.stand}
                        unit=" cm"
                        middle={text.centre}
                        on_input={on_change.reform(move |stand| Shot { stand, ..shot })}
                    />
                    <SidewaysSlider
                        name="aim"
                        label={text.aim}
                        range={Shot::AIM}
                        value={shot.aim}
                        unit=" cm"
                        middle={text.centre}
                        on_input={on_change.reform(move |aim| Shot { aim, ..shot })}
                    />
                    <Slider
                        name="speed"
                        label={text.speed}
                        range={Shot::SPEED}
                        value={shot.speed}
                        shown={format!("{} km/h", shot.speed)}
                        on_input={on_change.reform(move |speed| Shot { speed, ..shot })}
                    />
                    <SidewaysSlider
                        name="hook"
                        label={text.hook}
                        range={Shot::HOOK}
                        value={shot.hook}
                        unit=""
                        middle={text.no_hook}
                        on_input={on_change.reform(move |hook| Shot { hook, ..shot })}
                    />
                </div>
            </details>
            <Button
                action="throw"
                class="primary"
                icon="ball"
                label={text.throw}
                is_enabled={on_throw.is_some()}
                is_single=true
                on_press={on_throw.clone().unwrap_or_default().reform(move |()| shot)}
            />
            <Button
                action="more"
                icon="down"
                label={common.more}
                on_press={|()| document::scroll_to(".lane-extras")}
            />
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct SidewaysSliderProps {
    name: &'static str,
    label: &'static str,
    range: RangeInclusive<i16>,
    value: i16,
    unit: &'static str,
    /// What 0 is called.
    middle: &'static str,
    on_input: Callback<i16>,
}

/// A slider whose values lie to the left and to the right.
#[component]
fn SidewaysSlider(props: &SidewaysSliderProps) -> Html {
    let text = &use_text().language.lane;
    let &SidewaysSliderProps { name, label, ref range, value, unit, middle, ref on_input } = props;
    let amount = format!("{}{unit}", value.abs());
    let (shown, spoken) = match value.cmp(&0) {
        Ordering::Less => (format!("← {amount}"), Some(text.to_the_left(&amount))),
        Ordering::Equal => (middle.into(), None),
        Ordering::Greater => (format!("{amount} →"), Some(text.to_the_right(&amount))),
    };
    html!(<Slider {name} {label} range={range.clone()} {value} {shown} {spoken} {on_input} />)
}
