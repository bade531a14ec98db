use std::ops::Range;
use std::rc::Rc;

use recreo::roulette::{self, Odds, Plan, Simulation};
use yew::prelude::*;

use super::plan_controls::PlanControls;
use super::simulated_sittings::SimulatedSittings;
use super::wording::bet_name;
use crate::components::hooks::{use_navigator, use_simulation, use_text};
use crate::components::{Chart, Figure, Page, Panel, Series, Table, TableData, Value};
use crate::games::roulette::link::RouletteRoute;
use crate::games::roulette::model::{ExactOdds, kinds_of_bet};
use crate::state::link::Route;
use crate::state::simulation::SimulationParams;

/// The chances that are also given as "1 in so many".
const LONG_ODDS: Range<f64> = 1e-15..0.05;

#[derive(Properties, PartialEq)]
pub struct OddsPageProps {
    pub plan: Plan,
    pub params: SimulationParams,
}

/// The exact odds of one bet, repeated until a target is reached or the money is gone.
#[component]
pub fn OddsPage(&OddsPageProps { plan, params }: &OddsPageProps) -> Html {
    let (text, navigator) = (use_text(), use_navigator());
    let exact = use_memo(plan, ExactOdds::compute);
    let link_to = |plan| RouletteRoute::Odds(plan, SimulationParams::default()).link();
    let on_change = use_callback(navigator, move |plan, navigator| navigator.rewrite(link_to(plan)));
    let simulation = use_simulation::<Simulation>(plan, link_to(plan));
    let links = vec![(RouletteRoute::Table.link(), text.common.play)];
    html! {
        <Page title={text.roulette.odds_title} {links} is_busy={simulation.is_running()}>
            <div class="report">
                <PlanControls {plan} {on_change} />
                <Headline {plan} odds={exact.odds} />
                <StakeCharts exact={&exact} />
                <SimulatedSittings {exact} {params} {simulation} />
                <div class="columns">
                    <Panel title={text.roulette.each_bet}><BetKindsTable /></Panel>
                    <Panel title={text.odds.method}><p>{ text.roulette.odds_method }</p></Panel>
                </div>
            </div>
        </Page>
    }
}

#[derive(Properties, PartialEq)]
struct HeadlineProps {
    plan: Plan,
    odds: Odds,
}

#[component]
fn Headline(&HeadlineProps { plan, odds }: &HeadlineProps) -> Html {
    let text = use_text();
    let roulette = &text.roulette;
    let [stake, start, target] =
        [plan.stake(), plan.start(), plan.target()].map(|sum| text.format.money(sum));
    let one_in = LONG_ODDS
        .contains(&odds.reach)
        .then(|| roulette.one_in(&text.format.whole(odds.reach.recip().round() as u64)));
    let edge = Value::Share(plan.table().edge(plan.bet()));
    html! {
        <>
            <p class="lead">{ roulette.plan(&stake, &bet_name(&text, plan.bet()), &start, &target) }</p>
            <dl class="figures">
                <Figure
                    name="reach"
                    label={roulette.reach}
                    value={Value::Share(odds.reach)}
                    remark={one_in}
                />
                <Figure name="mean-spins" label={roulette.mean_spins} value={Value::Real(odds.mean_spins)} />
                <Figure name="edge" label={roulette.edge} value={edge} remark={roulette.edge_about} />
            </dl>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct StakeChartsProps {
    exact: Rc<ExactOdds>,
}

/// The same plan with other stakes.
#[component]
fn StakeCharts(StakeChartsProps { exact }: &StakeChartsProps) -> Html {
    let text = &use_text().language.roulette;
    let mark = exact.by_stake.iter().position(|&(stake, _)| stake == exact.plan.stake());
    let by_stake = |title, column, value: fn(&Odds) -> Value| {
        let rows = exact.by_stake.iter().map(|(stake, odds)| vec![Value::Money(*stake), value(odds)]);
        TableData::new(title, &[text.stake, column], rows.collect())
    };
    let reach = by_stake(text.reach_by_stake, text.chance, |odds| Value::Share(odds.reach));
    let spins = by_stake(text.spins_by_stake, text.mean_spins, |odds| Value::Real(odds.mean_spins));
    html! {
        <div class="columns">
            <div class="panel"><Chart data={reach} series={Series::Bars(1)} {mark} /></div>
            <div class="panel"><Chart data={spins} series={Series::Bars(1)} {mark} /></div>
        </div>
    }
}

/// The chance, the gain and the house's share of each kind of bet, at each table.
#[component]
fn BetKindsTable() -> Html {
    let text = &use_text().language.roulette;
    let rows = roulette::Table::ALL.into_iter().flat_map(|table| {
        kinds_of_bet().into_iter().zip([text.one_number, text.two_numbers]).map(move |(bet, kind)| {
            vec![
                Value::Text(text.table_name(table).into()),
                Value::Text(kind.into()),
                Value::Share(bet.chance()),
                Value::Share(table.gain(bet) as f64),
                Value::Share(table.edge(bet)),
            ]
        })
    });
    let columns = [text.table, text.bet, text.chance, text.gain, text.edge];
    html!(<Table data={TableData::new(text.each_bet, &columns, rows.collect())} />)
}
