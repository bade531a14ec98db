//! A simulation's controls and results.

use recreo::chance::Estimate;
use yew::prelude::*;

use crate::browser::entropy;
use crate::browser::intl::Formatter;
use crate::components::hooks::{Progress, RunRequest, use_stable_callback, use_text, use_value};
use crate::components::{Alert, Button, Figure, TextField, Value};
use crate::state::simulation::{SimulationParams, read_runs, read_seed};
use crate::state::value::ValueError;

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
    pub chart: Html,
    /// The simulated figures.
    pub children: Html,
}

#[component]
pub fn SimulationPanel(props: &SimulationPanelProps) -> Html {
    let text = use_text();
    let progress = props.progress;
    let news = progress.filter(|progress| !progress.is_running).map(|Progress { done, wanted, .. }| {
        let [runs, all] = [done, wanted].map(|count| text.format.whole(count));
        if done == wanted { text.odds.simulated_runs(&runs) } else { text.odds.stopped_runs(&runs, &all) }
    });
    html! {
        <div class="panel simulation">
            <div class="stack">
                <h2>{ text.odds.simulation }</h2>
                <SimulationForm
                    params={props.params}
                    is_enabled={props.is_enabled}
                    is_running={progress.is_some_and(|progress| progress.is_running)}
                    on_start={&props.on_start}
                    on_stop={&props.on_stop}
                />
                <progress
                    aria-label={text.odds.progress}
                    value={progress.map_or(0, |progress| progress.done).to_string()}
                    max={progress.map_or(1, |progress| progress.wanted).to_string()}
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

#[derive(Properties, PartialEq)]
struct SimulationFormProps {
    params: SimulationParams,
    is_enabled: bool,
    is_running: bool,
    on_start: Callback<RunRequest>,
    on_stop: Callback<()>,
}

enum FormError {
    Runs(ValueError),
    Seed(ValueError),
}

fn read_request(runs: &str, seed: &str) -> Result<RunRequest, FormError> {
    Ok(RunRequest {
        runs: read_runs(runs).map_err(FormError::Runs)?,
        seed: read_seed(seed).map_err(FormError::Seed)?,
    })
}

#[component]
fn SimulationForm(
    &SimulationFormProps { params, is_enabled, is_running, ref on_start, ref on_stop }: &SimulationFormProps,
) -> Html {
    let text = use_text();
    // In plain digits, as a Backspace would leave `100,000` with decimals.
    let (runs, set_runs) = use_value(|| params.runs.unwrap_or(DEFAULT_RUNS).to_string());
    let (seed, set_seed) = use_value(|| params.seed.unwrap_or_else(entropy::six_digits).to_string());
    let error = use_state(|| None);
    let simulate = use_stable_callback({
        let (runs, seed, error, on_start) = (runs.clone(), seed.clone(), error.setter(), on_start.clone());
        move |()| {
            let request = read_request(&runs, &seed);
            if let (Ok(request), false) = (&request, is_running) {
                on_start.emit(*request);
            }
            error.set(request.err());
        }
    });
    let message = error.as_ref().map(|error| match error {
        FormError::Runs(error) => text.explain_field(text.odds.runs, error),
        FormError::Seed(error) => text.explain_field(text.odds.seed, error),
    });
    html! {
        <div class="stack">
            <div class="row">
                <TextField
                    name="runs"
                    label={text.odds.runs}
                    value={runs}
                    is_numeric=true
                    on_input={set_runs}
                    on_enter={&simulate}
                />
                <TextField
                    name="seed"
                    label={text.odds.seed}
                    value={seed}
                    is_numeric=true
                    on_input={&set_seed}
                    on_enter={&simulate}
                />
                <Button
                    action="new-seed"
                    icon="redo"
                    spoken={text.odds.new_seed}
                    on_press={set_seed.reform(|()| entropy::six_digits().to_string())}
                />
            </div>
            <p class="about">{ text.odds.seed_about }</p>
            <div class="row">
                <Button
                    action="simulate"
                    class="primary"
                    label={text.odds.simulate}
                    is_enabled={is_enabled && !is_running}
                    on_press={&simulate}
                />
                <Button action="stop" label={text.common.stop} is_enabled={is_running} on_press={on_stop} />
            </div>
            <Alert {message} />
        </div>
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum EstimateKind {
    Mean,
    Share,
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
    // More digits than usual, since two decimals would hide how narrow a long run's interval is.
    let write = |number| match kind {
        EstimateKind::Mean => text.format.fine(number),
        EstimateKind::Share => text.chance(number, Formatter::fine_percent),
    };
    let interval = found.filter(|found| found.high.is_finite());
    let interval = interval.map(|found| text.odds.interval(&write(found.low), &write(found.high)));
    let lines: Vec<_> =
        interval.into_iter().chain(exact.map(|exact| text.odds.exactly(&write(exact)))).collect();
    let remark = lines.join("\n");
    let value = found.map_or(Value::Unknown, |found| Value::Real(found.value).shown_as(write(found.value)));
    html!(<Figure {name} {label} {value} {remark} />)
}
