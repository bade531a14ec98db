use yew::prelude::*;

use crate::browser::focus;
use crate::components::hooks::{use_stable_callback, use_text, use_window_event};
use crate::components::{Button, Disclosure, Slider};
use crate::games::snakes::model::Miss;
use crate::games::snakes::view::play::use_replay::Seek;

/// Where the arrow keys have a use of their own.
const USES_ARROWS: &str = "input:not([type=checkbox]), select, textarea, dialog, [data-grid], .scroller";

#[derive(Properties, PartialEq)]
pub struct ReplayBarProps {
    pub moves_shown: usize,
    pub moves: usize,
    pub misses: Vec<Miss>,
    pub is_open: bool,
    pub on_toggle: Callback<bool>,
    pub on_seek: Callback<Seek>,
}

/// A slider over the game's moves, with a mark at each pick of the worse die. Its two buttons also answer to
/// the left and right arrow keys.
#[component]
pub fn ReplayBar(props: &ReplayBarProps) -> Html {
    let (text, &ReplayBarProps { moves_shown: shown, moves, ref on_seek, .. }) = (use_text(), props);
    let step = use_stable_callback({
        let on_seek = on_seek.clone();
        move |by: isize| {
            if let Some(to) = shown.checked_add_signed(by).filter(|&to| to <= moves) {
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
        <Disclosure
            class={classes!("replay", (moves == 0).then_some("empty"))}
            icon="replay"
            label={text.snakes.replay_game}
            is_open={props.is_open}
            on_toggle={&props.on_toggle}
        >
            <div class="replay-bar">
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
                    range={0..=moves as i16}
                    value={shown as i16}
                    shown={text.snakes.roll_of(&whole(shown), &whole(moves))}
                    on_input={on_seek.reform(|moves| Seek::Jump(moves as usize))}
                />
                <div class="misses">
                    for miss in props.misses.iter().filter(|_| props.is_open) {
                        <i style={format!("left:{:.1}%", miss.number as f32 * 100.0 / moves as f32)} />
                    }
                </div>
                <Button
                    action="step-forward"
                    icon="right"
                    spoken={text.snakes.step_forward}
                    is_enabled={shown < moves}
                    on_press={step.reform(|()| 1)}
                />
            </div>
        </Disclosure>
    }
}

#[derive(Properties, PartialEq)]
pub struct NextMissButtonProps {
    pub misses: Vec<Miss>,
    pub moves_shown: usize,
    pub on_seek: Callback<Seek>,
}

/// Goes to the next pick of the worse die, and from the last of them back to the first.
#[component]
pub fn NextMissButton(NextMissButtonProps { misses, moves_shown, on_seek }: &NextMissButtonProps) -> Html {
    let label = use_text().snakes.next_miss;
    let next = misses.iter().find(|miss| miss.number > *moves_shown).or(misses.first());
    html! {
        if let Some(&Miss { number, .. }) = next {
            <Button
                action="next-miss"
                class="tool"
                icon="search"
                {label}
                on_press={on_seek.reform(move |()| Seek::Jump(number))}
            />
        }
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
