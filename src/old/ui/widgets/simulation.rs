//! Running a simulation in slices, with its controls.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use recreo::chance::Estimate;
use yew::prelude::*;

use super::{
    Value, button, field, figure, figures, group, paragraph, row, sets, status, subheading, use_refusals,
};
use crate::old::browser::slices::Slices;
use crate::old::browser::{entropy, page};
use crate::old::route::{Route, Trial, read_runs, read_seed};
use crate::old::text::OddsText;
use crate::old::ui::app::{App, use_app};

const DEFAULT_RUNS: u64 = 100_000;
const STEPS_AT_A_TIME: u32 = 10_000;
const REDRAW_MS: u64 = 150;

/// One game's simulation, as the page sees it.
pub trait Experiment {
    /// Returns whether all runs are done.
    fn advance(&mut self, steps: u32) -> bool;
    fn runs(&self) -> u64;
    fn figures(&self, app: &App) -> Vec<Html>;
    fn chart(&self, app: &App) -> Html;
}

#[derive(Clone)]
struct Run {
    subject: Route,
    wanted: u64,
    experiment: Rc<RefCell<Box<dyn Experiment>>>,
    is_running: bool,
}

/// The simulation of `subject` and whether it is running. `prepare` takes a seed and a number of runs.
#[hook]
pub fn use_simulation(subject: Route, prepare: Callback<(u64, u64), Box<dyn Experiment>>) -> (Html, bool) {
    let app = use_app();
    let t = OddsText(app.lang);
    let trial = app.link.route.trial();
    let runs = use_state(|| app.format.whole(trial.runs.unwrap_or(DEFAULT_RUNS)));
    let seed = use_state(|| trial.seed.unwrap_or_else(entropy::casual_number).to_string());
    let refusals = use_refusals();
    let latest = use_state(|| None::<Run>);
    let run = (*latest).clone().filter(|run| run.subject == subject);
    let is_running = run.as_ref().is_some_and(|run| run.is_running);
    use_slices(run.clone().filter(|_| is_running), sets(&latest));

    let simulate = {
        let runs = read_runs(&runs).map_err(|why| app.field_error(t.runs(), &why));
        let seed = read_seed(&seed).map_err(|why| app.field_error(t.seed(), &why));
        let (app, refusals, latest, prepare) =
            (app.clone(), refusals.clone(), latest.clone(), prepare.clone());
        Callback::from(move |()| {
            refusals.set("simulation", runs.clone().and(seed.clone()).err());
            if let (&Ok(wanted), &Ok(seed), false) = (&runs, &seed, is_running) {
                app.rewrite(subject.with_trial(Trial { runs: Some(wanted), seed: Some(seed) }));
                let experiment = Rc::new(RefCell::new(prepare.emit((seed, wanted))));
                latest.set(Some(Run { subject: subject.clone(), wanted, experiment, is_running: true }));
            }
        })
    };
    let stop = super::sends(&sets(&latest), run.clone().map(|run| Run { is_running: false, ..run }));
    let new_seed = sets(&seed).reform(|()| entropy::casual_number().to_string());
    let controls = [
        row([
            field("runs", t.runs(), &runs).numeric().on_enter(&simulate).on_input(sets(&runs)),
            field("seed", t.seed(), &seed).numeric().on_enter(&simulate).on_input(sets(&seed)),
            button("new-seed", t.new_seed()).only_icon("redo").on(new_seed),
        ]),
        paragraph("about", t.seed_about()),
        row([
            button("simulate", t.simulate()).primary().enabled(!is_running).on(simulate),
            button("stop", app.text().stop()).enabled(is_running).on(stop),
        ]),
        refusals.at("simulation"),
    ];
    let view = match &run {
        Some(run) => results(&app, controls, run.experiment.borrow().as_ref(), Some(run)),
        None => results(&app, controls, prepare.emit((0, 0)).as_ref(), None),
    };
    (view, is_running)
}

/// Keeps `run` going for as long as it is passed in.
#[hook]
fn use_slices(run: Option<Run>, update: Callback<Option<Run>>) {
    use_effect_with(run.as_ref().map(|run| Rc::as_ptr(&run.experiment) as usize), move |_| {
        let slices = run.and_then(|run| {
            let (experiment, drawn_at) = (run.experiment.clone(), Cell::new(page::now()));
            let report = move |is_done: bool| {
                if is_done || page::now().abs_diff(drawn_at.get()) >= REDRAW_MS {
                    drawn_at.set(page::now());
                    update.emit(Some(Run { is_running: !is_done, ..run.clone() }));
                }
            };
            Slices::start(
                Box::new(move || experiment.borrow_mut().advance(STEPS_AT_A_TIME)),
                Box::new(report),
            )
        });
        move || drop(slices)
    });
}

fn results(app: &App, controls: [Html; 4], experiment: &dyn Experiment, run: Option<&Run>) -> Html {
    let t = OddsText(app.lang);
    let done = experiment.runs();
    let mut found = experiment.figures(app);
    found.insert(
        0,
        figure(app, "sim-runs", t.runs_done(), run.map_or(Value::Unknown, |_| Value::Whole(done)), ""),
    );
    let ended = run.filter(|run| !run.is_running).map(|_| t.simulated_runs(&app.format.whole(done)));
    let progress = html!(<progress aria-label={t.progress()} value={done.to_string()} max={run.map_or(1, |run| run.wanted).to_string()} />);
    let desk = [
        subheading(t.simulation().into()),
        group("stack", controls),
        progress,
        status("unseen", ended.unwrap_or_default()),
        figures("figures small", found),
    ];
    group("panel simulation", [group("stack", desk), experiment.chart(app)])
}

/// A simulated figure, with its interval and the exact value beneath. `kind` makes a [`Value`] of a number.
pub fn estimate(
    app: &App,
    name: &'static str,
    label: &'static str,
    found: Option<Estimate>,
    exact: f64,
    kind: fn(f64) -> Value,
) -> Html {
    let t = OddsText(app.lang);
    // Two decimals would hide how narrow a long run's interval is.
    let read_out = |number| match kind(number) {
        Value::Share(share) => app.format.fine_percent(share),
        _ => app.format.fine(number),
    };
    let mut remark = t.exactly(&read_out(exact));
    if let Some(found) = found.filter(|found| found.high.is_finite()) {
        remark = format!("{}\n{remark}", t.interval(&read_out(found.low), &read_out(found.high)));
    }
    let value = found.map_or(Value::Unknown, |found| {
        Value::Coded(read_out(found.value), kind(found.value).plain().unwrap_or_default())
    });
    figure(app, name, label, value, &remark)
}
