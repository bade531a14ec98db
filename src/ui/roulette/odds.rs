use std::rc::Rc;

use recreo::roulette::{Bet, Money, Odds, Plan, Simulation, Table};
use yew::prelude::*;

use super::new_sitting::kinds_of_bet;
use crate::route::{Problem, Route, Trial, default_plan, read_plan};
use crate::text::{OddsText, RouletteText};
use crate::ui::app::{App, use_app};
use crate::ui::page::Page;
use crate::ui::widgets::{
    Choice, Data, Experiment, Series, Value, alert, chart, choice, estimate, field, figure, figures, group,
    panel, paragraph, select, table, use_simulation,
};

const MOST_BARS: usize = 40;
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

/// Its fields are the link's parameters, and are read by the same code.
#[hook]
fn use_form(plan: Plan) -> Html {
    let app = use_app();
    let (t, roulette) = (OddsText(app.lang), RouletteText(app.lang));
    let fields = use_state(|| {
        let amount = |amount| app.format.whole(amount);
        [
            ("table", plan.table().code().into()),
            ("bet", plan.bet().to_string()),
            ("stake", amount(plan.stake())),
            ("start", amount(plan.start())),
            ("target", amount(plan.target())),
        ]
    });
    let labels = [roulette.table(), roulette.bet(), roulette.stake(), t.start(), t.target()];
    let edits = |index: usize| {
        let (app, fields) = (app.clone(), fields.clone());
        Callback::from(move |text: String| {
            let mut next = (*fields).clone();
            next[index].1 = text;
            if let Ok(plan) = read_plan(&next) {
                app.rewrite(Route::RouletteOdds(plan, Trial::default()));
            }
            fields.set(next);
        })
    };
    let refusal = match read_plan(&*fields) {
        Err(Problem::BadValue { name, why, .. }) => {
            fields.iter().position(|field| field.0 == name).map(|index| app.field_error(labels[index], &why))
        }
        _ => None,
    };
    let tables = Table::ALL.map(|table| Choice::named(roulette.table_name(table)));
    let table = Table::from_code(&fields[0].1).unwrap_or_default() as usize;
    let bets: Vec<String> = Bet::all().map(|bet| bet.to_string()).collect();
    let chosen = bets.iter().position(|bet| *bet == fields[1].1).unwrap_or(0);
    let pick_bet =
        edits(1).reform(|index| Bet::all().nth(index).map(|bet| bet.to_string()).unwrap_or_default());
    let mut controls = vec![
        choice(
            "table",
            labels[0],
            tables.into(),
            table,
            edits(0).reform(|index: usize| Table::ALL[index].code().into()),
        ),
        select(labels[1], bets, chosen, pick_bet),
    ];
    controls.extend((2..fields.len()).map(|index| {
        field(fields[index].0, labels[index], &fields[index].1).numeric().on_input(edits(index))
    }));
    Html::from_iter([group("controls", controls), alert(refusal)])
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

struct Sittings {
    exact: Rc<Exact>,
    simulation: Simulation,
}

impl Experiment for Sittings {
    fn advance(&mut self, steps: u32) -> bool {
        self.simulation.advance(steps)
    }

    fn runs(&self) -> u64 {
        self.simulation.runs()
    }

    fn figures(&self, app: &App) -> Vec<Html> {
        let (t, exact) = (OddsText(app.lang), self.exact.odds);
        let spins = self.simulation.mean_spins().map_or(Value::Unknown, Value::Real);
        vec![
            estimate(app, "sim-reach", t.reach(), self.simulation.reach(), exact.reach, Value::Share),
            figure(
                app,
                "sim-mean-spins",
                t.mean_spins(),
                spins,
                &t.exactly(&app.format.real(exact.mean_spins)),
            ),
        ]
    }

    /// The last bar is for the sittings that reach the target; the others may each span several stakes.
    fn chart(&self, app: &App) -> Html {
        let (t, Exact { plan, peaks, .. }) = (OddsText(app.lang), &*self.exact);
        let target = plan.stakes_to_gain();
        let width = target.div_ceil(MOST_BARS);
        let spans = (0..target)
            .step_by(width)
            .map(|first| first..target.min(first + width))
            .chain(Some(target..target + 1));
        let rows = spans.map(|span| {
            let balance = plan.target().min(plan.start() + span.start as Money * plan.stake());
            let seen = self.simulation.by_peak()[span.clone()].iter().sum();
            vec![
                Value::Money(balance),
                Value::Share(peaks[span].iter().sum()),
                Value::share_of(seen, self.runs()),
            ]
        });
        chart(
            Data::of_rows(t.by_peak(), &[t.peak_from(), t.exact(), t.simulated()], rows.collect()),
            Series::ExactOverSimulated,
            None,
        )
    }
}
