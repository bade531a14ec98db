use recreo::roulette::casino::SystemOdds;
use yew::prelude::*;

use crate::components::Headline;
use crate::components::hooks::use_text;
use crate::games::roulette::model::{Comparison, SystemResult, Verdict};

/// A narrower part of a bar has no room for its figure.
const NARROWEST_LABELLED: f64 = 0.17;
/// A part this wide is named instead, as its figure would round to 100%.
const WHOLE_BAR: f64 = 0.999;

#[derive(Properties, PartialEq)]
pub struct SystemsHeadlineProps {
    pub comparison: Comparison,
    /// `None` while they are being worked out.
    pub results: Option<Vec<SystemResult>>,
    pub is_stale: bool,
}

/// Why no system works, and the share that each loses, beside a bar for each of how its runs end.
#[component]
pub fn SystemsHeadline(
    &SystemsHeadlineProps { ref comparison, ref results, is_stale }: &SystemsHeadlineProps,
) -> Html {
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
    let layout = comparison.plan.layout();
    let words = systems.verdict(Verdict::of(layout, results.as_deref().unwrap_or_default()));
    let longest = systems.goes_bust_soonest(systems.own);
    let odds_at = |index: usize| results.as_ref().map(|results| &*results[index].odds);
    html! {
        <Headline {words} {longest} figure={text.format.percent(layout.edge())} {is_stale}>
            <figure class="endings">
                <figcaption>{ systems.endings }</figcaption>
                <div class="bars" aria-hidden="true">
                    for (index, plan) in comparison.systems().iter().enumerate() {
                        <b>{ systems.name(plan.system()) }</b>
                        <div>
                            if let Some(&SystemOdds { reach, bust, .. }) = odds_at(index) {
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
