//! The odds page.

mod headline;
mod simulated_sittings;

use std::ops::Range;
use std::rc::Rc;

use headline::ReachHeadline;
use recreo::roulette::Odds;
use recreo::roulette::casino::{Plan, Simulation};
use simulated_sittings::SimulatedSittings;
use yew::prelude::*;

use super::bet_kinds::BetKindsTable;
use super::plan_controls::{FormAlert, FormChange, OnlyBetChoice, PlanFields, TableChoice};
use super::tabs::tabs;
use crate::components::hooks::{use_navigator, use_simulation, use_stable_callback, use_text};
use crate::components::{Chart, ChartKind, Figure, OddsReport, Page, Panel, TableData, Value};
use crate::games::roulette::link::RouletteRoute;
use crate::games::roulette::model::{ExactOdds, PlanField, PlanForm};
use crate::state::link::Route;
use crate::state::simulation::SimulationParams;

/// The percentages that are also given as "1 in so many".
const LONG_ODDS: Range<f64> = 1e-4..0.05;

#[derive(Properties, PartialEq)]
pub struct OddsPageProps {
    pub plan: Plan,
    pub params: SimulationParams,
}

/// The exact odds of one bet, repeated until a target is reached or the money is gone.
#[component]
pub fn OddsPage(props: &OddsPageProps) -> Html {
    let (text, navigator) = (use_text(), use_navigator());
    let link_to = |plan| RouletteRoute::odds_of(plan).link();
    let form = use_state(|| PlanForm::from(props.plan));
    let on_change = use_stable_callback({
        let form = form.clone();
        move |change: FormChange| {
            let changed = change(PlanForm::clone(&form));
            if let Ok(plan) = changed.plan() {
                navigator.rewrite(link_to(plan));
            }
            form.set(changed);
        }
    });
    // The figures follow the form and not the link, so that there are none while the form is refused.
    let (plan, table) = (form.plan().ok(), form.table);
    let exact = (*use_memo(plan, |plan| plan.as_ref().map(ExactOdds::compute).map(Rc::new))).clone();
    let simulation = use_simulation::<Simulation>(plan, link_to(props.plan));
    let tabs = tabs(
        &text,
        RouletteRoute::table_with(&props.plan.into()).link(),
        RouletteRoute::odds_of(props.plan).link(),
        RouletteRoute::systems_of(props.plan.into(), None).link(),
    );
    let headline = html!(<ReachHeadline plan={props.plan} is_stale={plan.is_none()} />);
    let form = html! {
        <>
            <div class="controls plan">
                <TableChoice form={(*form).clone()} on_change={&on_change} />
                <OnlyBetChoice form={(*form).clone()} on_change={&on_change} />
                <PlanFields form={(*form).clone()} fields={PlanField::AMOUNTS} {on_change} />
            </div>
            <FormAlert error={form.plan().err()} />
        </>
    };
    html! {
        <Page title={text.roulette.odds_title} {tabs} is_busy={simulation.is_running()}>
            <OddsReport game="roulette" {headline} {form}>
                if let Some(exact) = &exact {
                    <PlanFigures plan={exact.plan} odds={exact.odds} />
                    <StakeCharts {exact} />
                }
                <SimulatedSittings {exact} params={props.params} {simulation} />
                <div class="columns">
                    <Panel title={text.roulette.each_bet}><BetKindsTable {table} offers_csv=true /></Panel>
                    <Panel title={text.odds.method}><p>{ text.roulette.odds_method }</p></Panel>
                </div>
            </OddsReport>
        </Page>
    }
}

#[derive(Properties, PartialEq)]
struct PlanFiguresProps {
    plan: Plan,
    odds: Odds,
}

#[component]
fn PlanFigures(&PlanFiguresProps { plan, odds }: &PlanFiguresProps) -> Html {
    let text = use_text();
    let roulette = &text.roulette;
    let [stake, start, target] =
        [plan.stake(), plan.start(), plan.target()].map(|sum| text.format.money(sum));
    let one_in =
        LONG_ODDS.contains(&odds.reach).then(|| text.odds.one_in(&text.format.roughly(odds.reach.recip())));
    let edge = Value::Share(plan.bet().edge());
    html! {
        <>
            <p class="lead">{ roulette.plan(&stake, &text.roulette.bet_label(plan.bet()), &start, &target) }</p>
            <dl class="figures">
                <Figure
                    name="reach"
                    label={roulette.reach}
                    value={Value::uncertain(odds.reach, &text)}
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
            <div class="panel"><Chart data={reach} kind={ChartKind::Bars(1)} {mark} /></div>
            <div class="panel"><Chart data={spins} kind={ChartKind::Bars(1)} {mark} /></div>
        </div>
    }
}
