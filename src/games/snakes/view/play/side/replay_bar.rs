use yew::prelude::*;

use crate::browser::focus;
use crate::components::hooks::{use_stable_callback, use_text, use_window_event};
use crate::components::{Button, Slider};
use crate::games::snakes::view::play::use_replay::Seek;

/// Where the arrow keys have a use of their own.
const USES_ARROWS: &str = "input:not([type=checkbox]), select, textarea, dialog, [data-grid], .scroller";

#[derive(Properties, PartialEq)]
pub struct ReplayBarProps {
    /// How many of the game's rolls are shown.
    pub shown: usize,
    pub rolls: usize,
    pub on_seek: Callback<Seek>,
}

/// A slider over the game's rolls. Its two buttons also answer to the left and right arrow keys.
#[component]
pub fn ReplayBar(&ReplayBarProps { shown, rolls, ref on_seek }: &ReplayBarProps) -> Html {
    let text = use_text();
    let step = use_stable_callback({
        let on_seek = on_seek.clone();
        move |by: isize| {
            if let Some(to) = shown.checked_add_signed(by).filter(|&to| to <= rolls) {
                on_seek.emit(Seek::Step(to));
            }
        }
    });
    use_window_event("keydown", {
        let step = step.clone();
        move |event: KeyboardEvent| {
            if let Some(by) = step_of(&event) {
                event.prevent_default();
                step.emit(by);
            }
        }
    });
    let whole = |count: usize| text.format.whole(count as u64);
    html! {
        <div class="replay">
            <Button
                action="step-back"
                icon="left"
                spoken={text.snakes.step_back}
                is_enabled={shown > 0}
                on_press={step.reform(|()| -1)}
            />
            <Slider
                name="step"
                label={text.snakes.replay}
                range={0..=rolls as i16}
                value={shown as i16}
                shown={text.snakes.roll_of(&whole(shown), &whole(rolls))}
                on_input={on_seek.reform(|rolls| Seek::Jump(rolls as usize))}
            />
            <Button
                action="step-forward"
                icon="right"
                spoken={text.snakes.step_forward}
                is_enabled={shown < rolls}
                on_press={step.reform(|()| 1)}
            />
        </div>
    }
}

fn step_of(event: &KeyboardEvent) -> Option<isize> {
    let has_modifier = event.alt_key() || event.ctrl_key() || event.meta_key() || event.shift_key();
    match event.key().as_str() {
        _ if has_modifier || focus::target_within(event, USES_ARROWS).is_some() => None,
        "ArrowLeft" => Some(-1),
        "ArrowRight" => Some(1),
        _ => None,
    }
}
