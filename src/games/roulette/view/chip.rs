use recreo::roulette::{Bet, Money};
use yew::prelude::*;

use super::geometry::centre;
use crate::components::hooks::use_text;

/// The chips in the rack, and their colours.
pub const CHIPS: [(Money, &str); 5] =
    [(100, "white"), (1_000, "blue"), (5_000, "orange"), (10_000, "purple"), (50_000, "gold")];

#[derive(Properties, PartialEq)]
pub struct ChipStackProps {
    pub bet: Bet,
    pub amount: Money,
}

/// The chips on a spot, in the colour of the largest. An empty edge has a faint mark that invites them.
#[component]
pub fn ChipStack(&ChipStackProps { bet, amount }: &ChipStackProps) -> Html {
    let text = use_text();
    let (x, y) = centre(bet);
    let (_, colour) = CHIPS.into_iter().rfind(|&(chip, _)| chip <= amount).unwrap_or(CHIPS[0]);
    html! {
        <g transform={format!("translate({x} {y})")}>
            if amount > 0 {
                <g class={classes!("chip", colour)} data-chip={bet.to_string()}>
                    <use href="#chip" />
                    <text y="4">{ text.format.compact(amount as f64) }</text>
                </g>
            } else if bet.pockets() == 2 {
                <circle class="edge" r="4" />
            }
        </g>
    }
}
