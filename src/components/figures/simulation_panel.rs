//! A simulation's controls and results.

use recreo::chance::Estimate;
use yew::prelude::*;

use super::simulation_form::{SimulationForm, TypedRequest};
use crate::browser::entropy;
use crate::components::hooks::{Progress, RunRequest, Text, use_text, use_value};
use crate::components::{Figure, Value};
use crate::state::simulation::SimulationParams;

const DEFAULT_RUNS: u64 = 100_000;

#[derive(Properties, PartialEq)]
pub struct SimulationPanelProps {
    /// What the fields start with.
    pub params: SimulationParams,
    pub progress: Option<Progress>,
    /// Whether there is anything to simulate.
    #[prop_or(true)]
    pub is_enabled: bool,
    pub on_start: Callback<RunRequest>,
    pub on_stop: Callback<()>,
    pub on_discard: Callback<()>,
    pub chart: Html,
    /// The simulated figures.
    pub children: Html,
}

#[component]
pub fn SimulationPanel(props: &SimulationPanelProps) -> Html {
    let (text, progress, params) = (use_text(), props.progress, props.params);
    let (typed, on_type) = use_value(|| TypedRequest {
        // In plain digits, as a Backspace would leave `100,000` with decimals.
        runs: params.runs.unwrap_or(DEFAULT_RUNS).to_string(),
        seed: params.seed.unwrap_or_else(entropy::six_digits).to_string(),
    });
    let is_stale = progress.is_some_and(|progress| Some(progress.request) != typed.read().ok());
    let news = progress.filter(|progress| !progress.is_running && !is_stale).map(
        |Progress { done, request, .. }| {
            let [runs, all] = [done, request.runs].map(|count| text.format.whole(count));
            if done == request.runs {
                text.odds.simulated_runs(&runs)
            } else {
                text.odds.stopped_runs(&runs, &all)
            }
        },
    );
    html! {
        <div class={classes!("panel", "simulation", is_stale.then_some("has-stale-results"))}>
            <div class="stack">
                <h2>{ text.odds.simulation }</h2>
                <SimulationForm
                    {typed}
                    is_enabled={props.is_enabled}
                    is_running={progress.is_some_and(|progress| progress.is_running)}
                    {on_type}
                    on_start={&props.on_start}
                    on_refuse={&props.on_discard}
                    on_stop={&props.on_stop}
                />
                <progress
                    aria-label={text.odds.progress}
                    value={progress.map_or(0, |progress| progress.done).to_string()}
                    max={progress.map_or(1, |progress| progress.request.runs).to_string()}
                />
                <p role="status" class="about">{ news }</p>
                <dl class="figures small">
                    <Figure
                        name="sim-runs"
                        label={text.odds.runs_done}
                        value={progress.map_or(Value::Unknown, |progress| Value::Whole(progress.done))}
                    />
                    { props.children.clone() }
                </dl>
            </div>
            { props.chart.clone() }
        </div>
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum EstimateKind {
    Mean,
    /// Of so many runs.
    Share(u64),
}

#[derive(Properties, PartialEq)]
pub struct EstimateFigureProps {
    pub name: &'static str,
    pub label: &'static str,
    pub kind: EstimateKind,
    pub found: Option<Estimate>,
    pub exact: Option<f64>,
}

/// A simulated figure, with its interval and any exact value beneath.
#[component]
pub fn EstimateFigure(
    &EstimateFigureProps { name, label, kind, found, exact }: &EstimateFigureProps,
) -> Html {
    let text = use_text();
    // Three digits would hide how narrow a long run's interval is.
    let detailed = use_memo(text.clone(), Text::with_more_digits);
    let write = |number| match kind {
        EstimateKind::Mean => detailed.format.real(number),
        EstimateKind::Share(_) => detailed.chance(number),
    };
    let interval =
        found.filter(|found| found.high.is_finite()).map(|Estimate { low, high, .. }| match kind {
            EstimateKind::Share(_) if low == 0.0 => text.odds.interval_up_to(&text.chance(high)),
            _ => text.odds.interval(&write(low), &write(high)),
        });
    let lines: Vec<_> =
        interval.into_iter().chain(exact.map(|exact| text.odds.exactly(&write(exact)))).collect();
    let value = found.map_or(Value::Unknown, |found| match kind {
        EstimateKind::Mean => Value::Real(found.value),
        EstimateKind::Share(runs) => Value::Observed { share: found.value, runs },
    });
    html!(<Figure {name} {label} {value} remark={lines.join("\n")} />)
}
