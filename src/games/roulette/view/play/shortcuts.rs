use std::rc::Rc;

use yew::prelude::*;

use crate::components::Button;
use crate::components::hooks::use_text;
use crate::games::roulette::model::{Action, Ledger};

#[derive(Properties, PartialEq)]
pub struct ShortcutsProps {
    pub ledger: Rc<Ledger>,
    pub on_action: Callback<Action>,
}

/// The buttons that change the bets. All in is the furthest from Spin.
#[component]
pub fn Shortcuts(ShortcutsProps { ledger, on_action }: &ShortcutsProps) -> Html {
    let text = use_text();
    let (roulette, has_bets) = (&text.roulette, !ledger.sitting().bets().is_empty());
    let shortcuts = [
        ("all-in", roulette.all_in, has_bets && ledger.sitting().room() > 0, Action::AllIn),
        ("double", roulette.double, has_bets, Action::Double),
        ("repeat", roulette.repeat, ledger.is_open() && !ledger.spins().is_empty(), Action::Repeat),
        ("clear", roulette.clear, has_bets, Action::Clear),
        ("undo", text.common.undo, ledger.can_undo(), Action::Undo),
    ];
    html! {
        <div class="shortcuts">
            for (name, label, is_enabled, action) in shortcuts {
                <Button
                    action={name}
                    icon={name}
                    {label}
                    {is_enabled}
                    on_press={on_action.reform(move |()| action.clone())}
                />
            }
        </div>
    }
}
