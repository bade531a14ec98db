use recreo::roulette::casino::{System, SystemOdds};
use yew::prelude::*;

use crate::browser::entropy;
use crate::components::hooks::use_text;
use crate::components::{Button, Chart, ChartKind, Choice, RadioGroup, TableData, Value};
use crate::games::roulette::link::Charted;
use crate::games::roulette::model::{Comparison, final_bars};

const SAMPLE_RUNS: usize = 5;

#[derive(Properties, PartialEq)]
pub struct SystemChartsProps {
    pub comparison: Comparison,
    /// The charted system's odds.
    pub odds: SystemOdds,
    pub charted: Charted,
    pub on_chart: Callback<Charted>,
}

/// A choice of system, with the spread of its final balances and a few of its runs.
#[component]
pub fn SystemCharts(
    &SystemChartsProps { comparison, ref odds, charted, ref on_chart }: &SystemChartsProps,
) -> Html {
    let text = &use_text().language;
    let (systems, roulette) = (&text.systems, &text.roulette);
    let choices: Vec<_> =
        System::ALL.iter().map(|&system| Choice::new(system, systems.describe(system).0)).collect();

    let bars = final_bars(&comparison.plan, &odds.finals);
    let rows = bars.into_iter().map(|(balance, chance)| vec![Value::Money(balance), Value::Share(chance)]);
    let finals = TableData::new(systems.finals, &[systems.final_from, roulette.chance], rows.collect());

    let runs = comparison.with_system(charted.system).sample_runs(charted.seed, SAMPLE_RUNS);
    let rows = (0..runs.iter().map(Vec::len).max().unwrap_or(0)).map(|spin| {
        let balances = runs.iter().map(|run| run.get(spin).copied().map_or(Value::Unknown, Value::Money));
        [Value::count(spin)].into_iter().chain(balances).collect()
    });
    let mut samples = TableData::new(systems.samples, &[roulette.spin_number], rows.collect());
    samples.columns.extend((1..=SAMPLE_RUNS).map(|number| systems.run(number).into()));
    let reseed = on_chart.reform(move |()| Charted { seed: entropy::six_digits(), ..charted });
    html! {
        <section class="panel">
            <RadioGroup<System>
                name="system"
                label={systems.system}
                {choices}
                chosen={charted.system}
                on_choose={on_chart.reform(move |system| Charted { system, ..charted })}
            />
            <p>{ systems.describe(charted.system).1 }</p>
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
