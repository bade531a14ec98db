//! The exact odds of one bet, repeated until a target is reached or the money is gone.

mod form;
mod sittings;

use form::use_form;
use recreo::roulette::{Money, Odds, Plan, Simulation, Table};
use sittings::Sittings;
use yew::prelude::*;

use super::new_sitting::kinds_of_bet;
use crate::old::route::{Route, Trial, default_plan};
use crate::old::text::{OddsText, RouletteText};
use crate::old::ui::app::{App, use_app};
use crate::old::ui::page::Page;
use crate::old::ui::widgets::{
    Data, Experiment, Series, Value, chart, figure, figures, group, panel, paragraph, table, use_simulation,
};

/// The other stakes that are compared, as parts of the starting money.
const PARTS: [Money; 9] = [500, 200, 100, 50, 20, 10, 5, 2, 1];

struct Exact {
    plan: Plan,
    odds: Odds,
    peaks: Vec<f64>,
    by_stake: Vec<(Money, Odds)>,
}

impl Exact {
    fn compute(&plan: &Plan) -> Self {
        let mut stakes: Vec<Money> = PARTS.iter().map(|parts| plan.start() / parts).collect();
        stakes.insert(stakes.partition_point(|&stake| stake < plan.stake()), plan.stake());
        stakes.dedup();
        let with = |stake| {
            Some((
                stake,
                Plan::new(plan.table(), plan.bet(), stake, plan.start(), plan.target()).ok()?.odds(),
            ))
        };
        Self {
            plan,
            odds: plan.odds(),
            peaks: plan.peaks(),
            by_stake: stakes.into_iter().filter_map(with).collect(),
        }
    }
}

#[component]
pub fn OddsPage() -> Html {
    let app = use_app();
    let t = OddsText(app.lang);
    let plan =
        if let Route::RouletteOdds(plan, _) = app.link.route { plan } else { default_plan(Table::default()) };
    let exact = use_memo(plan, Exact::compute);
    let form = use_form(plan);
    let expected = exact.clone();
    let prepare = Callback::from(move |(seed, runs)| -> Box<dyn Experiment> {
        Box::new(Sittings { exact: expected.clone(), simulation: Simulation::new(plan, seed, runs) })
    });
    let (simulation, busy) = use_simulation(Route::RouletteOdds(plan, Trial::default()), prepare);
    let report = [
        form,
        headline(&app, &exact),
        by_stake(&app, &exact),
        simulation,
        group(
            "columns",
            [panel(t.each_bet(), [each_bet(&app)]), panel(t.method(), [paragraph("", t.roulette_method())])],
        ),
    ];
    html!(<Page title={t.roulette_title()} links={vec![(Route::Roulette, app.text().play())]} {busy}>{ group("report", report) }</Page>)
}

fn headline(app: &App, Exact { plan, odds, .. }: &Exact) -> Html {
    let (t, format) = (OddsText(app.lang), &app.format);
    let bet = RouletteText(app.lang).bet_name(plan.bet());
    let one_in = if (1e-15..0.05).contains(&odds.reach) {
        t.one_in(&format.whole((1.0 / odds.reach + 0.5) as u64))
    } else {
        String::new()
    };
    Html::from_iter([
        paragraph(
            "lead",
            t.plan(
                &format.money(plan.stake()),
                &bet,
                &format.money(plan.start()),
                &format.money(plan.target()),
            ),
        ),
        figures(
            "figures",
            [
                figure(app, "reach", t.reach(), Value::Share(odds.reach), &one_in),
                figure(app, "mean-spins", t.mean_spins(), Value::Real(odds.mean_spins), ""),
                figure(app, "edge", t.edge(), Value::Share(plan.table().edge(plan.bet())), t.edge_about()),
            ],
        ),
    ])
}

fn by_stake(app: &App, exact: &Exact) -> Html {
    let t = OddsText(app.lang);
    let mark = exact.by_stake.iter().position(|&(stake, _)| stake == exact.plan.stake());
    let plot = |title, column, value: fn(&Odds) -> Value| {
        let rows = exact.by_stake.iter().map(|(stake, odds)| vec![Value::Money(*stake), value(odds)]);
        let data = Data::of_rows(title, &[RouletteText(app.lang).stake(), column], rows.collect());
        group("panel", [chart(data, Series::Bars(1), mark)])
    };
    group(
        "columns",
        [
            plot(t.reach_by_stake(), t.chance(), |odds| Value::Share(odds.reach)),
            plot(t.spins_by_stake(), t.mean_spins(), |odds| Value::Real(odds.mean_spins)),
        ],
    )
}

fn each_bet(app: &App) -> Html {
    let (t, roulette) = (OddsText(app.lang), RouletteText(app.lang));
    let mut rows = Vec::new();
    for table in Table::ALL {
        for (bet, kind) in kinds_of_bet().into_iter().zip([t.one_number(), t.two_numbers()]) {
            let mut row = vec![Value::Text(roulette.table_name(table).into()), Value::Text(kind.into())];
            row.extend([bet.chance(), table.gain(bet) as f64, table.edge(bet)].map(Value::Share));
            rows.push(row);
        }
    }
    table(Data::of_rows(
        t.each_bet(),
        &[roulette.table(), roulette.bet(), t.chance(), t.gain(), t.edge()],
        rows,
    ))
}
