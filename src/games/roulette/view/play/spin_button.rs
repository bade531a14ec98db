use recreo::roulette::casino::Table;
use yew::prelude::*;

use crate::browser::entropy;
use crate::components::Button;
use crate::components::hooks::use_text;
use crate::games::roulette::model::Action;

#[derive(Properties, PartialEq)]
pub struct SpinButtonProps {
    pub table: Table,
    pub has_bets: bool,
    pub can_respin: bool,
    pub on_action: Callback<Action>,
}

/// The main button. The pocket is drawn as it is pressed, and no sooner.
#[component]
pub fn SpinButton(&SpinButtonProps { table, has_bets, can_respin, ref on_action }: &SpinButtonProps) -> Html {
    let text = &use_text().language.roulette;
    let (action, label) = if can_respin { ("respin", text.respin) } else { ("spin", text.spin) };
    let on_press = on_action.reform(move |()| {
        let pocket = table.draw(&mut entropy::for_play());
        if can_respin { Action::Respin(pocket) } else { Action::Spin(pocket) }
    });
    let is_enabled = has_bets || can_respin;
    html!(<Button {action} class="primary" {label} {is_enabled} is_single={can_respin} {on_press} />)
}
