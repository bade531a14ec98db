use std::rc::Rc;

use recreo::roulette::Money;
use yew::prelude::*;

use crate::components::hooks::use_text;
use crate::components::{Button, Figure, Value};
use crate::games::roulette::model::{Ledger, MAX_SPINS, Totals};
use crate::games::roulette::view::wording::{ending, net_class, net_value, short_value};

#[derive(Properties, PartialEq)]
pub struct SummaryProps {
    pub ledger: Rc<Ledger>,
    pub on_resume: Callback<()>,
    pub on_restart: Callback<()>,
}

/// It covers the table once the sitting is over.
#[component]
pub fn Summary(SummaryProps { ledger, on_resume, on_restart }: &SummaryProps) -> Html {
    let text = use_text();
    let (roulette, sitting, spins) = (&text.roulette, ledger.sitting(), ledger.spins().len());
    let Totals { won, lost, staked, house_share } = ledger.totals();
    let (net, house_share) = (won.cast_signed() - lost.cast_signed(), house_share.round() as Money);
    let money = |amount| short_value(&text, amount);
    html! {
        <div class="result">
            <h2>{ ending(&text, sitting.state()) }</h2>
            <dl class={classes!("closing", net_class(net))}>
                <Figure
                    name="final-balance"
                    label={roulette.final_balance}
                    value={Value::Money(sitting.balance())}
                />
                <Figure name="total-net" label={roulette.net} value={net_value(&text, net)} />
                <Figure
                    name="predicted-net"
                    label={roulette.predicted_net}
                    value={net_value(&text, -house_share.cast_signed())}
                />
            </dl>
            <p class="about">
                { roulette.prediction(&text.format.money(staked), &text.format.money(house_share)) }
                { " " }
                if spins == MAX_SPINS {
                    { roulette.spin_limit(&text.format.whole(spins as u64)) }
                } else {
                    { roulette.only_play }
                }
            </p>
            <dl class="sums">
                <Figure name="total-spins" label={roulette.spins} value={Value::count(spins)} />
                <Figure name="peak" label={roulette.peak} value={money(sitting.peak())} />
                <Figure name="total-won" label={roulette.total_won} value={money(won)} />
                <Figure name="total-lost" label={roulette.total_lost} value={money(lost)} />
            </dl>
            <div class="row">
                if ledger.can_resume() {
                    <Button action="resume" label={roulette.resume} on_press={on_resume} />
                }
                <Button action="restart" class="primary" label={text.common.play_again} on_press={on_restart} />
            </div>
        </div>
    }
}
