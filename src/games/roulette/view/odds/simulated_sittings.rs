use std::rc::Rc;

use recreo::roulette::casino::Simulation;
use yew::prelude::*;

use crate::components::hooks::{SimulationHandle, use_text};
use crate::components::{
    Chart, ChartKind, EstimateFigure, EstimateKind, Figure, SimulationPanel, TableData, Value,
};
use crate::games::roulette::model::ExactOdds;
use crate::state::simulation::SimulationParams;

#[derive(Properties, PartialEq)]
pub struct SimulatedSittingsProps {
    /// `None` while the plan is refused.
    pub exact: Option<Rc<ExactOdds>>,
    pub params: SimulationParams,
    pub simulation: SimulationHandle<Simulation>,
}

/// Simulated sittings, beside the exact figures.
#[component]
pub fn SimulatedSittings(props: &SimulatedSittingsProps) -> Html {
    let text = use_text();
    let SimulatedSittingsProps { exact, params, simulation } = props;
    let (roulette, results) = (&text.roulette, simulation.results());
    let results = results.as_deref();

    let chart = exact.as_ref().map(|exact| {
        let rows = exact.peak_bars().map(|(balance, entries)| {
            let counted =
                results.map(|results| (results.by_peak()[entries.clone()].iter().sum(), results.runs()));
            let [share, count] = Value::share_and_count(counted);
            vec![Value::Money(balance), Value::Share(exact.peaks[entries].iter().sum()), share, count]
        });
        let columns = [roulette.peak_from, text.odds.exact, text.odds.simulated, text.odds.runs];
        let data = TableData::new(roulette.by_peak, &columns, rows.collect());
        html!(<Chart {data} kind={ChartKind::LineOverBars { line: 1, bars: 2 }} />)
    });
    let exact_spins = exact.as_ref().map(|exact| text.format.real(exact.odds.mean_spins));
    html! {
        <SimulationPanel
            params={*params}
            progress={simulation.progress}
            is_enabled={exact.is_some()}
            on_start={&simulation.start}
            on_stop={&simulation.stop}
            on_discard={&simulation.discard}
            chart={chart.unwrap_or_default()}
        >
            <EstimateFigure
                name="sim-reach"
                label={roulette.reach}
                kind={EstimateKind::Share(results.map_or(0, Simulation::runs))}
                found={results.and_then(Simulation::reach)}
                exact={exact.as_ref().map(|exact| exact.odds.reach)}
            />
            <Figure
                name="sim-mean-spins"
                label={roulette.mean_spins}
                value={results.and_then(Simulation::mean_spins).map_or(Value::Unknown, Value::Real)}
                remark={exact_spins.map(|spins| text.odds.exactly(&spins))}
            />
        </SimulationPanel>
    }
}
