//! The die and the main button.

use yew::prelude::*;

use super::die::Die;
use crate::browser::focus;
use crate::components::Button;
use crate::components::hooks::use_text;
use crate::games::snakes::model::{MainButton, Match};
use crate::games::snakes::view::token::animal;
use crate::play::Turn;

pub fn focus_main_button() {
    focus::move_to(&[".turn-controls .primary"]);
}

#[derive(Properties, PartialEq)]
pub struct ControlsProps {
    pub turn: Turn<Match>,
    pub button: MainButton,
    pub on_press: Callback<()>,
    pub on_new_game: Callback<()>,
}

#[component]
pub fn Controls(&ControlsProps { ref turn, button, ref on_press, ref on_new_game }: &ControlsProps) -> Html {
    let (text, game) = (use_text(), &turn.shown);
    let up = game.turn().filter(|_| !matches!(button, MainButton::EndReplay | MainButton::Stop));
    let label = match (button, up) {
        (MainButton::Stop, _) => text.common.stop.into(),
        (MainButton::EndReplay, _) => text.snakes.back_to_game.into(),
        (MainButton::HelpCount, _) => text.snakes.help_count.into(),
        (MainButton::MoveToken, _) => text.snakes.move_token.into(),
        (_, Some(seat)) => text.snakes.roll_for(&text.snakes.name(game.setup(), seat)),
        (_, None) if game.is_over() => text.snakes.game_over.into(),
        (_, None) => text.snakes.roll.into(),
    };
    let animal = up.map(|seat| animal(game.setup().players[seat].token));
    html! {
        <div class="turn-controls">
            <Die turn={turn.clone()} is_enabled={matches!(button, MainButton::Roll | MainButton::Skip)} {on_press} />
            <Button
                action={if button == MainButton::Stop { "stop" } else { "roll" }}
                class={classes!("primary", animal)}
                icon={animal}
                {label}
                is_enabled={button != MainButton::Nothing}
                is_single=true
                {on_press}
            />
            <Button action="new-game" icon="plus" label={text.common.new_game} on_press={on_new_game} />
        </div>
    }
}
