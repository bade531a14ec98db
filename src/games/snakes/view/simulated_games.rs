use std::rc::Rc;

use recreo::snakes::{Outcome, Simulation};
use yew::prelude::*;

use crate::components::hooks::{SimulationHandle, use_text};
use crate::components::{Chart, EstimateFigure, EstimateKind, Series, SimulationPanel, TableData, Value};
use crate::games::snakes::model::ExactOdds;
use crate::state::simulation::SimulationParams;

#[derive(Properties, PartialEq)]
pub struct SimulatedGamesProps {
    pub exact: Rc<ExactOdds>,
    pub params: SimulationParams,
    pub simulation: SimulationHandle<Simulation>,
}

/// Simulated games, beside the exact figures.
#[component]
pub fn SimulatedGames(SimulatedGamesProps { exact, params, simulation }: &SimulatedGamesProps) -> Html {
    let text = use_text();
    let (snakes, results) = (&text.snakes, simulation.results());
    let results = results.as_deref();

    let rows = exact.by_rounds().iter().enumerate().map(|(rounds, &chance)| {
        let simulated = results.map_or(Value::Unknown, |results| {
            Value::share_of(results.by_rounds().get(rounds).copied().unwrap_or(0), results.runs())
        });
        vec![Value::count(rounds), Value::Share(chance), simulated]
    });
    let columns = [snakes.rounds, text.odds.exact, text.odds.simulated];
    let data = TableData::new(snakes.by_rounds, &columns, rows.collect());
    html! {
        <SimulationPanel
            params={*params}
            progress={simulation.progress}
            on_start={&simulation.start}
            on_stop={&simulation.stop}
            chart={html!(<Chart {data} series={Series::LineOverBars { line: 1, bars: 2 }} />)}
        >
            <EstimateFigure
                name="sim-mean-rounds"
                label={snakes.mean_rounds}
                kind={EstimateKind::Mean}
                found={results.and_then(Simulation::mean_rounds)}
                exact={exact.forecast.mean_rounds()}
            />
            <EstimateFigure
                name="sim-win"
                label={snakes.starter_wins}
                kind={EstimateKind::Share}
                found={results.and_then(|results| results.share(Outcome::Winner(0)))}
                exact={exact.forecast.wins[0]}
            />
        </SimulationPanel>
    }
}
