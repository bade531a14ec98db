use std::rc::Rc;

use recreo::roulette::Simulation;
use yew::prelude::*;

use crate::components::hooks::{SimulationHandle, use_text};
use crate::components::{
    Chart, EstimateFigure, EstimateKind, Figure, Series, SimulationPanel, TableData, Value,
};
use crate::games::roulette::model::ExactOdds;
use crate::state::simulation::SimulationParams;

#[derive(Properties, PartialEq)]
pub struct SimulatedSittingsProps {
    pub exact: Rc<ExactOdds>,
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

    let rows = exact.peak_bars().map(|(balance, entries)| {
        let counted =
            results.map(|results| (results.by_peak()[entries.clone()].iter().sum(), results.runs()));
        let [share, count] = Value::share_and_count(counted);
        vec![Value::Money(balance), Value::Share(exact.peaks[entries].iter().sum()), share, count]
    });
    let columns = [roulette.peak_from, text.odds.exact, text.odds.simulated, text.odds.runs];
    let data = TableData::new(roulette.by_peak, &columns, rows.collect());
    html! {
        <SimulationPanel
            params={*params}
            progress={simulation.progress}
            on_start={&simulation.start}
            on_stop={&simulation.stop}
            chart={html!(<Chart {data} series={Series::LineOverBars { line: 1, bars: 2 }} />)}
        >
            <EstimateFigure
                name="sim-reach"
                label={roulette.reach}
                kind={EstimateKind::Share}
                found={results.and_then(Simulation::reach)}
                exact={exact.odds.reach}
            />
            <Figure
                name="sim-mean-spins"
                label={roulette.mean_spins}
                value={results.and_then(Simulation::mean_spins).map_or(Value::Unknown, Value::Real)}
                remark={text.odds.exactly(&text.format.real(exact.odds.mean_spins))}
            />
        </SimulationPanel>
    }
}
