use std::rc::Rc;

use yew::prelude::*;

use crate::components::Button;
use crate::components::hooks::use_text;
use crate::games::snakes::model::Match;

#[derive(Properties, PartialEq)]
pub struct RollButtonProps {
    pub game: Rc<Match>,
    /// The computer is about to roll.
    pub is_waiting: bool,
    pub on_roll: Callback<()>,
    /// Set while the game plays by itself.
    pub on_stop: Option<Callback<()>>,
}

/// Rolling and stopping share one button, so that it keeps the focus.
#[component]
pub fn RollButton(RollButtonProps { game, is_waiting, on_roll, on_stop }: &RollButtonProps) -> Html {
    let text = use_text();
    if let Some(on_press) = on_stop {
        return html!(<Button action="stop" class="primary" label={text.common.stop} {on_press} />);
    }
    let label = match game.turn() {
        Some(seat) => text.snakes.roll_for(&text.snakes.name(game.setup(), seat)),
        None if game.is_over() => text.snakes.game_over.into(),
        None => text.snakes.roll.into(),
    };
    let is_enabled = !game.is_over() && !is_waiting;
    html!(<Button action="roll" class="primary" {label} {is_enabled} on_press={on_roll} />)
}
