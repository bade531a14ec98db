use yew::prelude::*;

use crate::components::hooks::use_text;
use crate::components::{Icon, InlineFigure, Value};

#[derive(Properties, PartialEq)]
pub struct WinnerBadgeProps {
    pub name: AttrValue,
}

/// A trophy beside whoever won or tied the game.
#[component]
pub fn WinnerBadge(WinnerBadgeProps { name }: &WinnerBadgeProps) -> Html {
    let text = use_text();
    html! {
        <span class="trophy">
            <Icon name="trophy" />
            <span class="unseen">
                <InlineFigure name="winner" value={Value::custom(text.bowling.wins, name.as_str())} />
            </span>
        </span>
    }
}
