use recreo::roulette::Money;
use recreo::roulette::casino::{System, SystemOdds, SystemPlan};
use yew::prelude::*;

use crate::components::hooks::{Text, use_text};
use crate::components::{InlineFigure, TableData, Value};
use crate::games::roulette::model::{Comparison, SystemResult};
use crate::games::roulette::view::wording::short_money;

/// The `data-field` of each column of figures.
const FIELDS: [&str; 6] = ["reach", "bust", "ahead", "mean-final", "mean-staked", "share-lost"];

fn headings(text: &Text) -> [&'static str; 7] {
    let text = &text.systems;
    [text.system, text.reach, text.bust, text.ahead, text.mean_final, text.mean_staked, text.share_lost]
}

fn figures(text: &Text, start: Money, odds: &SystemOdds) -> [Value; 6] {
    let chance = |chance| Value::uncertain(chance, text);
    let money = |mean: f64| Value::Real(mean).shown_as(short_money(text, mean.round() as Money));
    // Rounded, or at the fair table the subtraction would leave a speck.
    let share_lost = ((start as f64 - odds.mean_final) / odds.mean_staked * 1e9).round().abs() / 1e9;
    [
        chance(odds.reach),
        chance(odds.bust),
        chance(odds.ahead),
        money(odds.mean_final),
        money(odds.mean_staked),
        if odds.mean_staked > 0.0 { Value::Share(share_lost) } else { Value::Unknown },
    ]
}

/// The same table, for a file.
pub fn file_data(text: &Text, start: Money, results: &[SystemResult]) -> TableData {
    let rows = results.iter().map(|SystemResult { system, odds }| {
        let name = Value::Text(text.systems.name(*system).into());
        [name].into_iter().chain(figures(text, start, odds)).collect()
    });
    TableData::new(text.systems.title, &headings(text), rows.collect())
}

#[derive(Properties, PartialEq)]
pub struct ComparisonTableProps {
    pub comparison: Comparison,
    /// `None` while they are being worked out.
    pub results: Option<Vec<SystemResult>>,
}

/// A row for each system. Behind each chance is a bar of its size.
#[component]
pub fn ComparisonTable(ComparisonTableProps { comparison, results }: &ComparisonTableProps) -> Html {
    let text = use_text();
    let cells = |index: usize| {
        let odds = results.as_ref().map(|results| &*results[index].odds);
        let values =
            odds.map_or([const { Value::Unknown }; 6], |odds| figures(&text, comparison.plan.start(), odds));
        let bars = odds.into_iter().flat_map(|odds| [odds.reach, odds.bust, odds.ahead]).map(Some);
        FIELDS.into_iter().zip(headings(&text).into_iter().skip(1)).zip(values).zip(bars.chain([None; 6]))
    };
    html! {
        <table class="comparison">
            <thead>
                <tr>
                    for heading in headings(&text) {
                        <th scope="col">{ heading }</th>
                    }
                </tr>
            </thead>
            <tbody>
                for (index, system) in comparison.systems().iter().map(SystemPlan::system).enumerate() {
                    <tr>
                        <th scope="row">
                            { text.systems.name(system) }
                            if let System::Own(steps) = system {
                                { " " }<span class="about">{ steps.to_string() }</span>
                            }
                        </th>
                        for (((name, heading), value), bar) in cells(index) {
                            <td
                                class={name}
                                data-heading={heading}
                                style={bar.map(|chance| format!("--bar:{:.1}%", chance * 100.0))}
                            >
                                <InlineFigure {name} {value} />
                            </td>
                        }
                    </tr>
                }
            </tbody>
        </table>
    }
}
