use std::rc::Rc;

use recreo::roulette::casino::{Plan, System, SystemOdds};
use yew::prelude::*;

use crate::components::Headline;
use crate::components::hooks::use_text;

/// A narrower part of a bar has no room for its figure.
const NARROWEST_LABELLED: f64 = 0.17;
/// A part this wide is named instead, as its figure would round to 100%.
const WHOLE_BAR: f64 = 0.999;

#[derive(Properties, PartialEq)]
pub struct SystemsHeadlineProps {
    pub plan: Plan,
    /// `None` while they are being worked out.
    pub odds: Option<Rc<[SystemOdds]>>,
    pub is_stale: bool,
}

/// The share that every system loses, beside a bar for each of how its runs end. The table has the same figures.
#[component]
pub fn SystemsHeadline(&SystemsHeadlineProps { plan, ref odds, is_stale }: &SystemsHeadlineProps) -> Html {
    let text = use_text();
    let systems = &text.systems;
    let segment = |class: &'static str, name: &str, chance: f64| {
        let figure = match chance {
            ..NARROWEST_LABELLED => None,
            NARROWEST_LABELLED..WHOLE_BAR => Some(text.format.percent(chance)),
            _ => Some(name.to_owned()),
        };
        html!(<span {class} style={format!("width:{:.1}%", chance * 100.0)}>{ figure }</span>)
    };
    html! {
        <Headline words={systems.each_loses} figure={text.format.percent(plan.bet().edge())} {is_stale}>
            <figure class="endings">
                <figcaption>{ systems.endings }</figcaption>
                <div class="bars" aria-hidden="true">
                    for (index, &system) in System::ALL.iter().enumerate() {
                        <b>{ systems.describe(system).0 }</b>
                        <div>
                            if let Some(&SystemOdds { reach, bust, .. }) = odds.as_ref().map(|odds| &odds[index]) {
                                { segment("reach", systems.reach, reach) }
                                { segment("out-of-spins", systems.out_of_spins, (1.0 - reach - bust).max(0.0)) }
                                { segment("bust", systems.bust, bust) }
                            }
                        </div>
                    }
                </div>
                <div class="key">
                    <span class="reach">{ systems.reach }</span>
                    <span class="out-of-spins">{ systems.out_of_spins }</span>
                    <span class="bust">{ systems.bust }</span>
                </div>
            </figure>
        </Headline>
    }
}
