use yew::prelude::*;

use crate::components::Button;
use crate::components::hooks::use_text;
use crate::games::roulette::model::{Action, UsableShortcuts};

#[derive(Properties, PartialEq)]
pub struct ShortcutsProps {
    pub usable: UsableShortcuts,
    pub on_action: Callback<Action>,
}

/// The buttons that change the bets. All in is the furthest from Spin.
#[component]
pub fn Shortcuts(ShortcutsProps { usable, on_action }: &ShortcutsProps) -> Html {
    let text = use_text();
    let shortcuts = [
        ("all-in", text.roulette.all_in, usable.all_in, Action::AllIn),
        ("double", text.roulette.double, usable.double, Action::Double),
        ("repeat", text.roulette.repeat, usable.repeat, Action::Repeat),
        ("clear", text.roulette.clear, usable.clear, Action::Clear),
        ("undo", text.common.undo, usable.undo, Action::Undo),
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
