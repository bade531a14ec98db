use yew::prelude::*;

use crate::components::hooks::use_text;
use crate::components::{Button, Icon};
use crate::games::snakes::model::{Match, MoveStep};
use crate::play::Turn;

#[derive(Properties, PartialEq)]
pub struct DieProps {
    pub turn: Turn<Match>,
    pub is_enabled: bool,
    pub on_press: Callback<()>,
}

/// A cube that a tap rolls. Before the first roll it stands on a corner, and shows no number.
#[component]
pub fn Die(DieProps { turn, is_enabled, on_press }: &DieProps) -> Html {
    let text = &use_text().language.snakes;
    let is_tumbling = turn.step == Some(MoveStep::Tumbling);
    let told = turn.rolled().map(|step| step.roll.face());
    let upward = if is_tumbling { turn.last_move().map(|step| step.roll.face()) } else { told };
    html! {
        <Button
            action="die"
            class={classes!("die", is_tumbling.then_some("tumbling"))}
            spoken={told.map_or(text.die.into(), |face| format!("{} {face}", text.die))}
            is_enabled={*is_enabled}
            is_single=true
            {on_press}
        >
            <span
                class={classes!("cube", upward.map(|face| format!("shows-{face}")))}
                data-field="die"
                data-value={told.map(|face| face.to_string())}
            >
                for face in 1..=6 {
                    <span><Icon name={format!("die-{face}")} /></span>
                }
            </span>
        </Button>
    }
}
