use std::rc::Rc;

use yew::prelude::*;

use crate::components::Button;
use crate::components::hooks::use_text;
use crate::games::roulette::model::{Action, Ledger, Stake};

#[derive(Properties, PartialEq)]
pub struct ShortcutsProps {
    pub ledger: Rc<Ledger>,
    pub on_action: Callback<Action>,
    pub on_choose_stake: Callback<Stake>,
}

/// The buttons that change all the bets at once.
#[component]
pub fn Shortcuts(ShortcutsProps { ledger, on_action, on_choose_stake }: &ShortcutsProps) -> Html {
    let text = use_text();
    let (has_bets, room) = (!ledger.sitting().bets().is_empty(), ledger.sitting().room());
    let sends = |action: Action| on_action.reform(move |()| action.clone());
    // With no bet to add to, it makes all the money the stake for the next tap.
    let all_in =
        if has_bets { sends(Action::AllIn) } else { on_choose_stake.reform(move |()| Stake::Chip(room)) };
    html! {
        <div class="shortcuts">
            <Button
                action="undo"
                icon="undo"
                spoken={text.common.undo}
                is_enabled={ledger.can_undo()}
                on_press={sends(Action::Undo)}
            />
            <Button
                action="clear"
                label={text.roulette.clear}
                is_enabled={has_bets}
                on_press={sends(Action::Clear)}
            />
            <Button
                action="repeat"
                label={text.roulette.repeat}
                is_enabled={ledger.is_open() && !ledger.spins().is_empty()}
                on_press={sends(Action::Repeat)}
            />
            <Button
                action="double"
                label={text.roulette.double}
                is_enabled={has_bets}
                on_press={sends(Action::Double)}
            />
            <Button
                action="all-in"
                label={text.roulette.all_in}
                is_enabled={ledger.is_open() && room > 0}
                on_press={all_in}
            />
        </div>
    }
}
