//! The die and the main button.

use yew::prelude::*;

use super::die::Die;
use crate::browser::focus;
use crate::components::Button;
use crate::components::hooks::use_text;
use crate::games::snakes::model::Scene;
use crate::games::snakes::view::token::animal;

pub fn focus_main_button() {
    focus::move_to(&[".turn-controls .primary"]);
}

/// What the main button does. It is one button throughout, so that it keeps the focus.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// While a move is being shown, it only skips to the end of that.
    Roll,
    /// The computer is about to roll, or the game is over.
    Nothing,
    HelpCount,
    MoveToken,
    EndReplay,
    Stop,
}

#[derive(Properties, PartialEq)]
pub struct ControlsProps {
    pub scene: Scene,
    pub purpose: Purpose,
    pub on_press: Callback<()>,
    pub on_new_game: Callback<()>,
}

#[component]
pub fn Controls(
    &ControlsProps { ref scene, purpose, ref on_press, ref on_new_game }: &ControlsProps,
) -> Html {
    let (text, game) = (use_text(), &scene.shown);
    let up = game.turn().filter(|_| !matches!(purpose, Purpose::EndReplay | Purpose::Stop));
    let label = match (purpose, up) {
        (Purpose::Stop, _) => text.common.stop.into(),
        (Purpose::EndReplay, _) => text.snakes.back_to_game.into(),
        (Purpose::HelpCount, _) => text.snakes.help_count.into(),
        (Purpose::MoveToken, _) => text.snakes.move_token.into(),
        (_, Some(seat)) => text.snakes.roll_for(&text.snakes.name(game.setup(), seat)),
        (_, None) if game.is_over() => text.snakes.game_over.into(),
        (_, None) => text.snakes.roll.into(),
    };
    let animal = up.map(|seat| animal(game.setup().players[seat].token));
    html! {
        <div class="turn-controls">
            <Die scene={scene.clone()} is_enabled={purpose == Purpose::Roll} {on_press} />
            <Button
                action={if purpose == Purpose::Stop { "stop" } else { "roll" }}
                class={classes!("primary", animal)}
                icon={animal}
                {label}
                is_enabled={purpose != Purpose::Nothing}
                is_single=true
                {on_press}
            />
            <Button action="new-game" icon="plus" label={text.common.new_game} on_press={on_new_game} />
        </div>
    }
}
