use recreo::roulette::casino::LayoutPlan;
use yew::prelude::*;

use crate::components::hooks::use_text;
use crate::components::{DataTable, Figure, TableData, Value};
use crate::games::roulette::view::wording::{net_value, short_money};

#[derive(Properties, PartialEq)]
pub struct OneSpinProps {
    pub plan: LayoutPlan,
}

/// What one spin does to a layout: the chance of each net, and what the house keeps.
#[component]
pub fn OneSpin(OneSpinProps { plan }: &OneSpinProps) -> Html {
    let text = use_text();
    let (systems, roulette, layout) = (&text.systems, &text.roulette, plan.layout());
    let rows = layout.nets().into_iter().rev().map(|(net, pockets)| {
        let chance = layout.chance_of(|other| other == net);
        vec![net_value(&text, net * plan.stake().cast_signed()), Value::whole(pockets), Value::Share(chance)]
    });
    let nets =
        TableData::new(systems.one_spin, &[roulette.net, roulette.numbers, roulette.chance], rows.collect());
    let kept = format!("${}", text.format.real(layout.edge() * plan.staked() as f64));
    let [gain, loss] = [1, -1].map(|sign| Value::Share(layout.chance_of(|net| net.signum() == sign)));
    html! {
        <section class="panel one-spin">
            <h2>{ systems.one_spin }</h2>
            <dl class="figures small">
                <Figure name="spin-gain" label={systems.spin_gain} value={gain} />
                <Figure name="spin-loss" label={systems.spin_loss} value={loss} />
                <Figure
                    name="edge"
                    label={roulette.edge}
                    value={Value::Share(layout.edge())}
                    remark={systems.kept(&kept, &short_money(&text, plan.staked()))}
                />
            </dl>
            <DataTable data={nets} offers_csv=false />
        </section>
    }
}
