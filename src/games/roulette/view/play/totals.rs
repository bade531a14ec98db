//! The money: what the player has, and what the last spin did to it.

use recreo::roulette::{Money, Settlement};
use yew::prelude::*;

use crate::components::hooks::{Text, use_text};
use crate::components::{Figure, Value};
use crate::games::roulette::model::net_of;
use crate::games::roulette::view::wording::{net_class, net_value, short_money, short_value};
use crate::play::view::use_progress;

/// Lets the stylesheet fit a large figure to its room, and the labelled figures under it.
fn length_style(text: &Text, large: &str, small: &[(&str, Money)]) -> String {
    let length =
        |&(label, amount): &(&str, Money)| label.chars().chain(short_money(text, amount).chars()).count();
    format!(
        "--length:{};--small-length:{}",
        large.chars().count(),
        small.iter().map(length).max().unwrap_or(1)
    )
}

#[derive(Properties, PartialEq)]
pub struct BalanceProps {
    pub balance: Money,
    pub staked: Money,
    /// The balance that it is counting towards.
    pub paid: Option<Money>,
}

#[component]
pub fn Balance(&BalanceProps { balance, staked, paid }: &BalanceProps) -> Html {
    let (text, node) = (use_text(), use_node_ref());
    let progress = f64::from(use_progress(&node, paid));
    let counted = balance as f64 + (paid.unwrap_or(balance) as f64 - balance as f64) * progress;
    let shown = text.format.money(counted.round() as Money);
    html! {
        <dl ref={node} class="money balance" style={length_style(&text, &shown, &[(text.roulette.staked, staked)])}>
            <Figure
                name="balance"
                label={text.roulette.balance}
                value={Value::Money(balance).shown_as(shown)}
            />
            <Figure name="staked" label={text.roulette.staked} value={short_value(&text, staked)} />
        </dl>
    }
}

#[derive(Properties, PartialEq)]
pub struct SpinResultProps {
    pub settlement: Option<Settlement>,
}

#[component]
pub fn SpinResult(&SpinResultProps { settlement }: &SpinResultProps) -> Html {
    let text = use_text();
    let Some(settlement) = settlement else { return Html::default() };
    let net = net_value(&text, net_of(settlement));
    let details = [(text.roulette.won, settlement.won), (text.roulette.lost, settlement.lost)];
    html! {
        <dl
            class={classes!("money", "outcome", net_class(net_of(settlement)))}
            style={length_style(&text, &net.shown(&text), &details)}
        >
            <Figure name="net" label={text.roulette.net} value={net} />
            <Figure name="won" label={text.roulette.won} value={short_value(&text, settlement.won)} />
            <Figure name="lost" label={text.roulette.lost} value={short_value(&text, settlement.lost)} />
        </dl>
    }
}
