use recreo::roulette::Money;
use recreo::roulette::casino::{Bet, Table};
use yew::prelude::*;

use crate::components::hooks::use_text;
use crate::games::roulette::model::{has_twelve_numbers, kinds_of_bet};
use crate::games::roulette::view::wording::{gain, short_money};

#[derive(Properties, PartialEq)]
pub struct GainsProps {
    pub table: Table,
    /// The bet that is pointed at, and what a tap would put on it.
    pub offer: Option<(Bet, Money)>,
}

/// The gains printed on the felt, or what the bet that is pointed at would gain.
#[component]
pub fn Gains(&GainsProps { table, offer }: &GainsProps) -> Html {
    let text = use_text();
    let roulette = &text.roulette;
    let money = |amount| short_money(&text, amount);
    html! {
        <div class="gains" aria-hidden="true">
            if let Some((bet, stake)) = offer {
                <b>{ roulette.gains(&text.roulette.bet_label(bet), &money(stake), &money(stake * bet.gain())) }</b>
            } else if has_twelve_numbers(table) {
                for bet in kinds_of_bet(table) {
                    <span>
                        { roulette.so_many_numbers(bet.size()) }{ ": " }
                        <b>{ roulette.gains_so_much(&gain(&text, bet)) }</b>
                    </span>
                }
            } else {
                <span class="kind"><span>{ roulette.numbers }</span><b>{ roulette.pays_heading }</b></span>
                for bet in kinds_of_bet(table) {
                    <span class="kind"><span>{ bet.size() }</span><b>{ format!("{}:1", bet.gain()) }</b></span>
                }
            }
        </div>
    }
}
