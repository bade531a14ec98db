use recreo::roulette::{Bet, Number};
use yew::prelude::*;

use super::geometry::{centre, colour};
use super::wording::signed;
use crate::components::hooks::use_text;

#[derive(Properties, PartialEq)]
pub struct CellProps {
    pub number: Number,
    /// What the player gains or loses if it comes up, once there are bets.
    pub net: Option<i64>,
    pub has_chips: bool,
    pub came_up: bool,
}

/// A number's square on the felt.
#[component]
pub fn Cell(&CellProps { number, net, has_chips, came_up }: &CellProps) -> Html {
    let text = use_text();
    let (x, y) = centre(Bet::on(number));
    let class = classes!(
        "cell",
        colour(number),
        net.map(|_| "has-net"),
        has_chips.then_some("has-chips"),
        came_up.then_some("came-up"),
    );
    html! {
        <g {class} transform={format!("translate({x} {y})")}>
            <rect x="-44" y="-44" width="88" height="88" />
            <g class="numeral">
                <circle r="19" />
                <text y="8">{ number.get() }</text>
            </g>
            if let Some(net) = net {
                <text class={classes!("net", (net > 0).then_some("ahead"))} y="22">
                    { signed(&text, net, "") }
                </text>
            }
        </g>
    }
}
