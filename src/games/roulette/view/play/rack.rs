use yew::prelude::*;

use super::felt::CHIPS;
use crate::components::hooks::use_text;
use crate::components::{Button, TextField};
use crate::games::roulette::model::Stake;

#[derive(Properties, PartialEq)]
pub struct RackProps {
    pub stake: Stake,
    pub on_choose: Callback<Stake>,
}

/// The chips to choose from, and a field for any other stake.
#[component]
pub fn Rack(RackProps { stake, on_choose }: &RackProps) -> Html {
    let text = use_text();
    let typed = match stake {
        Stake::Chip(amount) => amount.to_string(),
        Stake::Typed(typed) => typed.clone(),
    };
    html! {
        <div class="rack">
            <div role="group" aria-label={text.roulette.rack}>
                for (amount, colour) in CHIPS {
                    <Button
                        action="chip"
                        class={classes!("chip", colour)}
                        value={amount}
                        label={text.format.compact(amount as f64)}
                        spoken={text.format.money(amount)}
                        is_pressed={*stake == Stake::Chip(amount)}
                        on_press={on_choose.reform(move |()| Stake::Chip(amount))}
                    />
                }
            </div>
            <TextField
                name="stake"
                label={text.roulette.stake}
                value={typed}
                is_numeric=true
                on_input={on_choose.reform(Stake::Typed)}
            />
        </div>
    }
}
