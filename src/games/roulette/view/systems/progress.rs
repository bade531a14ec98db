use yew::prelude::*;

use crate::components::Button;
use crate::components::hooks::use_text;

#[derive(Properties, PartialEq)]
pub struct ComparisonProgressProps {
    pub spins_done: u32,
    pub spins: u32,
    pub is_stopped: bool,
    pub set_stopped: Callback<bool>,
}

/// How far the work has got, with a way to stop it and to go on. It stays at the foot of the window.
#[component]
pub fn ComparisonProgress(
    &ComparisonProgressProps { spins_done, spins, is_stopped, ref set_stopped }: &ComparisonProgressProps,
) -> Html {
    let text = use_text();
    let (status, action, label) = if is_stopped {
        (text.systems.stopped, "go-on", text.systems.go_on)
    } else {
        (text.systems.working, "stop", text.common.stop)
    };
    html! {
        <div class="panel work">
            <p role="status">{ status }</p>
            <progress aria-label={text.odds.progress} value={spins_done.to_string()} max={spins.to_string()} />
            <Button {action} {label} is_single=true on_press={set_stopped.reform(move |()| !is_stopped)} />
        </div>
    }
}
