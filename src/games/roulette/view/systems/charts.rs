use yew::prelude::*;

use crate::browser::entropy;
use crate::components::hooks::use_text;
use crate::components::{Button, Chart, ChartKind, Choice, RadioGroup, TableData, Value};
use crate::games::roulette::link::Charted;
use crate::games::roulette::model::{Comparison, SystemResult, final_bars};

const SAMPLE_RUNS: usize = 5;

#[derive(Properties, PartialEq)]
pub struct SystemChartsProps {
    pub comparison: Comparison,
    /// The charted system's odds.
    pub result: SystemResult,
    pub charted: Charted,
    pub on_chart: Callback<Charted>,
}

/// A choice of system, with the spread of its final balances and a few of its runs.
#[component]
pub fn SystemCharts(
    &SystemChartsProps { ref comparison, ref result, charted, ref on_chart }: &SystemChartsProps,
) -> Html {
    let text = &use_text().language;
    let (systems, roulette) = (&text.systems, &text.roulette);
    let choices: Vec<_> = comparison
        .systems()
        .iter()
        .map(|plan| Choice::new(plan.system().code(), systems.name(plan.system())))
        .collect();

    let bars = final_bars(&comparison.plan, &result.odds.finals);
    let rows = bars.into_iter().map(|(balance, chance)| vec![Value::Money(balance), Value::Share(chance)]);
    let finals = TableData::new(systems.finals, &[systems.final_from, roulette.chance], rows.collect());

    let runs = comparison.systems()[charted.place_in(comparison)].sample_runs(charted.seed, SAMPLE_RUNS);
    let rows = (0..runs.iter().map(Vec::len).max().unwrap_or(0)).map(|spin| {
        let balances = runs.iter().map(|run| run.get(spin).copied().map_or(Value::Unknown, Value::Money));
        [Value::count(spin)].into_iter().chain(balances).collect()
    });
    let mut samples = TableData::new(systems.samples, &[roulette.spin_number], rows.collect());
    samples.columns.extend((1..=SAMPLE_RUNS).map(|number| systems.run(number).into()));
    let reseed = on_chart.reform(move |()| Charted { seed: entropy::six_digits(), ..charted });
    html! {
        <section class="panel">
            <RadioGroup<&'static str>
                name="system"
                label={systems.system}
                {choices}
                chosen={result.system.code()}
                on_choose={on_chart.reform(move |system| Charted { system: Some(system), ..charted })}
            />
            <p>{ systems.rule(result.system) }</p>
            <div class="columns">
                <Chart data={finals} kind={ChartKind::Bars(1)} />
                <div class="stack">
                    <Chart data={samples} kind={ChartKind::Lines} />
                    <div class="row">
                        <Button
                            action="new-seed"
                            icon="redo"
                            label={systems.other_runs}
                            on_press={reseed}
                        />
                        <span class="about">{ systems.samples_about(charted.seed) }</span>
                    </div>
                </div>
            </div>
        </section>
    }
}
