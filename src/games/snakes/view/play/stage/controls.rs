//! The dice and the main button.

use recreo::snakes::Roll;
use yew::prelude::*;

use super::dice::Dice;
use crate::browser::focus;
use crate::components::Button;
use crate::components::hooks::use_text;
use crate::games::snakes::model::{MainButton, Match, Miss};
use crate::play::Turn;

pub fn focus_main_button() {
    focus::move_to(&[".main-button"]);
}

#[derive(Properties, PartialEq)]
pub struct ControlsProps {
    pub turn: Turn<Match>,
    pub button: MainButton,
    pub on_press: Callback<()>,
    pub on_roll: Callback<()>,
    /// Set while a person is to pick a die.
    pub on_pick: Option<Callback<Roll>>,
    pub miss: Option<Miss>,
}

#[component]
pub fn Controls(
    &ControlsProps { ref turn, button, ref on_press, ref on_roll, ref on_pick, miss }: &ControlsProps,
) -> Html {
    let (text, game) = (use_text(), &turn.shown);
    let (snakes, up) = (&text.snakes, game.turn());
    let name = up.map(|seat| snakes.name(game.setup(), seat));
    let animal = up.map(|seat| game.setup().players[seat].token.code());
    let (action, label, animal) = match (button, name) {
        (MainButton::Stop, _) => ("stop", text.common.stop.into(), None),
        (MainButton::SendTurn, _) => ("send-turn", snakes.send_turn.into(), None),
        (MainButton::ShowBoard, _) => ("show-board", snakes.show_board.into(), None),
        (MainButton::ShowResult, _) => ("show-result", snakes.show_result.into(), None),
        (MainButton::EndReplay, _) => ("roll", snakes.back_to_game.into(), None),
        (MainButton::HelpCount, _) => ("roll", snakes.help_count.into(), animal),
        (MainButton::MoveToken, _) => ("roll", snakes.move_token.into(), animal),
        (MainButton::AskToPick, _) => ("roll", snakes.pick_a_die.into(), animal),
        (_, Some(name)) => ("roll", snakes.roll_for(&name), animal),
        (_, None) if game.setup().rules.has_choice_of_die() => ("roll", snakes.roll_both.into(), None),
        (_, None) => ("roll", snakes.roll.into(), None),
    };
    let on_tap = match button {
        MainButton::Roll | MainButton::SendTurn => Some(on_roll.clone()),
        MainButton::Skip => Some(on_press.clone()),
        _ => None,
    };
    html! {
        <div class="turn-controls">
            <Dice
                turn={turn.clone()}
                is_only_roll={action != "roll"}
                {on_tap}
                on_pick={on_pick.clone()}
                best={miss.map(|miss| miss.best)}
            />
            <Button
                {action}
                class={classes!("main-button", (button != MainButton::ShowBoard).then_some("primary"), animal)}
                icon={animal.or((button == MainButton::SendTurn).then_some("send"))}
                {label}
                is_enabled={!matches!(button, MainButton::Wait | MainButton::AskToPick)}
                is_single=true
                {on_press}
            />
        </div>
    }
}
