use std::rc::Rc;

use recreo::snakes::{Outcome, Simulation};
use yew::prelude::*;

use crate::components::hooks::{SimulationHandle, use_text};
use crate::components::{
    Chart, ChartKind, EstimateFigure, EstimateKind, Rows, SimulationPanel, TableData, Value,
};
use crate::games::snakes::model::{ExactOdds, RoundCounts};
use crate::state::simulation::SimulationParams;

#[derive(Properties, PartialEq)]
pub struct SimulatedGamesProps {
    pub exact: Option<Rc<ExactOdds>>,
    pub params: SimulationParams,
    pub simulation: SimulationHandle<Simulation>,
}

/// Simulated games, beside the exact figures if there are any.
#[component]
pub fn SimulatedGames(SimulatedGamesProps { exact, params, simulation }: &SimulatedGamesProps) -> Html {
    let text = use_text();
    let (snakes, results) = (&text.snakes, simulation.results());
    let results = results.as_deref();

    let (counts, runs) = (RoundCounts::new(exact.as_deref(), results), results.map(Simulation::runs));
    let drawn_rows = counts.charted_rows();
    let rows = Rows::on_demand(counts.rows(), move |rounds| {
        let chance = counts.chances.get(rounds).map_or(Value::Unknown, |&chance| Value::Share(chance));
        let games = counts.games.get(rounds).copied().unwrap_or(0);
        let [share, count] = Value::share_and_count(runs.map(|runs| (games, runs)));
        vec![Value::count(rounds), chance, share, count]
    });
    let columns = [snakes.rounds, text.odds.exact, text.odds.simulated, text.odds.runs];
    let data = TableData::new(snakes.by_rounds, &columns, rows);
    let kind =
        if exact.is_some() { ChartKind::LineOverBars { line: 1, bars: 2 } } else { ChartKind::Bars(2) };
    html! {
        <SimulationPanel
            params={*params}
            progress={simulation.progress}
            on_start={&simulation.start}
            on_stop={&simulation.stop}
            on_discard={&simulation.discard}
            chart={html!(if drawn_rows > 0 { <Chart {data} {kind} {drawn_rows} /> })}
        >
            <EstimateFigure
                name="sim-mean-rounds"
                label={snakes.mean_rounds}
                kind={EstimateKind::Mean}
                found={results.and_then(Simulation::mean_rounds)}
                exact={exact.as_ref().map(|exact| exact.forecast.mean_rounds())}
            />
            <EstimateFigure
                name="sim-win"
                label={snakes.starter_wins}
                kind={EstimateKind::Share(results.map_or(0, Simulation::runs))}
                found={results.and_then(|results| results.share(Outcome::Winner(0)))}
                exact={exact.as_ref().map(|exact| exact.forecast.wins[0])}
            />
        </SimulationPanel>
    }
}
