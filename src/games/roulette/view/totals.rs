use recreo::roulette::{Money, Settlement, Table};
use yew::prelude::*;

use crate::components::hooks::use_text;
use crate::components::{Figure, Value};

#[derive(Properties, PartialEq)]
pub struct TotalsProps {
    pub balance: Money,
    pub staked: Money,
    /// That of the spin on show.
    pub settlement: Option<Settlement>,
}

#[component]
pub fn Totals(&TotalsProps { balance, staked, settlement }: &TotalsProps) -> Html {
    let text = &use_text().language.roulette;
    let won = settlement.map_or(Value::Unknown, |settlement| Value::Money(settlement.won));
    let lost = settlement.map_or(Value::Unknown, |settlement| Value::Money(settlement.lost));
    html! {
        <dl class={classes!("money", (balance >= Table::LIMIT).then_some("long"))}>
            <Figure name="balance" label={text.balance} value={Value::Money(balance)} />
            <Figure name="staked" label={text.staked} value={Value::Money(staked)} />
            <Figure name="won" label={text.won} value={won} />
            <Figure name="lost" label={text.lost} value={lost} />
        </dl>
    }
}
