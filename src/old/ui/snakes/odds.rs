use std::rc::Rc;

use recreo::snakes::{Forecast, Outcome, Rules, Simulation, Solo};
use yew::prelude::*;

use super::board;
use super::options::Options;
use crate::old::route::{Route, Trial};
use crate::old::text::{OddsText, SnakesText};
use crate::old::ui::app::{App, use_app};
use crate::old::ui::page::Page;
use crate::old::ui::widgets::{
    Data, Experiment, Series, Value, chart, estimate, figure, figures, fold, group, panel, paragraph, table,
    use_refusals, use_simulation,
};

/// The chart stops where all but this share of games have ended.
const TAIL_LEFT_OUT: f64 = 1e-3;

struct Exact {
    rules: Rules,
    forecast: Forecast,
    solo: Solo,
}

#[component]
pub fn OddsPage() -> Html {
    let app = use_app();
    let (t, snakes) = (OddsText(app.lang), SnakesText(app.lang));
    let rules = if let Route::SnakesOdds(rules, _) = app.link.route { rules } else { Rules::default() };
    let exact = use_memo(rules, |&rules| Exact {
        rules,
        forecast: Forecast::compute(&rules.into()),
        solo: Solo::compute(&rules),
    });
    let first_board = use_memo((), |()| *rules.board());
    let refusals = use_refusals();
    let expected = exact.clone();
    let prepare = Callback::from(move |(seed, runs)| -> Box<dyn Experiment> {
        Box::new(Games { exact: expected.clone(), simulation: Simulation::new(rules, seed, runs) })
    });
    let (simulation, busy) = use_simulation(Route::SnakesOdds(rules, Trial::default()), prepare);

    let (linker, refuser, options) = (app.clone(), refusals.clone(), Options::from(rules));
    let change = Callback::from(move |options: Options| {
        let rules = options
            .rules(snakes)
            .inspect(|&rules| linker.rewrite(Route::SnakesOdds(rules, Trial::default())));
        refuser.set("rules", rules.err());
        linker.commit();
    });
    let report = [
        group(
            "controls",
            [
                options.board_choice(&app, *first_board, &change),
                options.players_choice(snakes, &change),
                options.ending_list(snakes, &change),
            ],
        ),
        refusals.at("rules"),
        paragraph("lead", snakes.ending_rule(rules.ending())),
        lengths(&app, &exact),
        winners(&app, &exact),
        simulation,
        group("columns", [heat_map(&app, &exact), panel(t.method(), [paragraph("", t.snakes_method())])]),
    ];
    html!(<Page title={t.snakes_title()} links={vec![(Route::Snakes(None), app.text().play())]} {busy}>{ group("report", report) }</Page>)
}

fn lengths(app: &App, Exact { forecast, solo, .. }: &Exact) -> Html {
    let t = OddsText(app.lang);
    let spread = t.spread(
        &app.format.real(forecast.rounds_deviation()),
        forecast.rounds_quantile(0.05),
        forecast.rounds_quantile(0.95),
    );
    figures(
        "figures",
        [
            figure(app, "mean-rounds", t.mean_rounds(), Value::Real(forecast.mean_rounds()), &spread),
            figure(app, "mean-moves", t.mean_moves(), Value::Real(solo.mean_moves), ""),
            figure(app, "shortest", t.shortest(), Value::whole(solo.fewest_moves), ""),
        ],
    )
}

fn winners(app: &App, Exact { rules, forecast, .. }: &Exact) -> Html {
    let t = OddsText(app.lang);
    let win = |(place, &chance): (usize, &f64)| {
        figure(app, "win", [t.first(), t.second(), t.third(), t.fourth()][place], Value::Share(chance), "")
    };
    let mut chances: Vec<Html> = forecast.wins.iter().enumerate().map(win).collect();
    chances.push(figure(app, "tie", SnakesText(app.lang).tie(), Value::Share(forecast.tie), ""));
    let percent = |place: usize| app.format.percent(forecast.wins[place]);
    let toss = if rules.ending().finishes_round() {
        t.toss_worthless().into()
    } else {
        t.toss_worth(&percent(0), &percent(rules.players() - 1))
    };
    panel(t.who_wins(), [figures("figures small", chances), paragraph("", toss)])
}

fn heat_map(app: &App, Exact { rules, solo, .. }: &Exact) -> Html {
    let (t, snakes) = (OddsText(app.lang), SnakesText(app.lang));
    let visits = &solo.visits[1..];
    // Every game ends on the goal, which would wash out the rest.
    let most = visits[..visits.len() - 1].iter().fold(f64::MIN_POSITIVE, |most, &visits| visits.max(most));
    let heat = visits.iter().map(|visits| (visits / most * 100.0).min(100.0) as u8).collect();
    let rows =
        visits.iter().enumerate().map(|(index, &visits)| vec![Value::count(index + 1), Value::Real(visits)]);
    let data = Data::of_rows(t.heat_map(), &[snakes.square(), t.visits()], rows.collect());
    panel(
        t.heat_map(),
        [
            paragraph("about", t.heat_about()),
            group("heat", [board::bare(snakes, rules.board(), heat)]),
            fold(app.text().as_table(), [table(data)]),
        ],
    )
}

struct Games {
    exact: Rc<Exact>,
    simulation: Simulation,
}

impl Experiment for Games {
    fn advance(&mut self, steps: u32) -> bool {
        self.simulation.advance(steps)
    }

    fn runs(&self) -> u64 {
        self.simulation.runs()
    }

    fn figures(&self, app: &App) -> Vec<Html> {
        let (t, exact) = (OddsText(app.lang), &self.exact.forecast);
        vec![
            estimate(
                app,
                "sim-mean-rounds",
                t.mean_rounds(),
                self.simulation.mean_rounds(),
                exact.mean_rounds(),
                Value::Real,
            ),
            estimate(
                app,
                "sim-win",
                t.starter_wins(),
                self.simulation.share(Outcome::Winner(0)),
                exact.wins[0],
                Value::Share,
            ),
        ]
    }

    fn chart(&self, app: &App) -> Html {
        let (t, exact) = (OddsText(app.lang), &self.exact.forecast);
        let row = |rounds: usize| {
            let seen = self.simulation.by_rounds().get(rounds).copied().unwrap_or(0);
            vec![Value::count(rounds), Value::Share(exact.rounds[rounds]), Value::share_of(seen, self.runs())]
        };
        let rows = (0..=exact.rounds_quantile(1.0 - TAIL_LEFT_OUT)).map(row).collect();
        chart(
            Data::of_rows(t.by_rounds(), &[t.rounds(), t.exact(), t.simulated()], rows),
            Series::ExactOverSimulated,
            None,
        )
    }
}
