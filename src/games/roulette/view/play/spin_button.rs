use recreo::roulette::casino::Table;
use yew::prelude::*;

use crate::browser::entropy;
use crate::components::Button;
use crate::components::hooks::use_text;
use crate::games::roulette::model::{Action, MainButton};

#[derive(Properties, PartialEq)]
pub struct SpinButtonProps {
    pub table: Table,
    pub button: MainButton,
    pub on_action: Callback<Action>,
}

/// The main button. The pocket is drawn as it is pressed, and no sooner.
#[component]
pub fn SpinButton(&SpinButtonProps { table, button, ref on_action }: &SpinButtonProps) -> Html {
    let (text, is_respin) = (&use_text().language.roulette, button == MainButton::Respin);
    let (action, label) = if is_respin { ("respin", text.respin) } else { ("spin", text.spin) };
    let on_press = on_action.reform(move |()| {
        let pocket = table.draw(&mut entropy::for_play());
        if is_respin { Action::Respin(pocket) } else { Action::Spin(pocket) }
    });
    let is_enabled = button != MainButton::Nothing;
    html!(<Button {action} class="primary" {label} {is_enabled} is_single={is_respin} {on_press} />)
}
