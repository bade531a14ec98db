//! Running a simulation in slices, so that the page keeps answering.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use yew::prelude::*;

use super::{use_navigator, use_stable_callback};
use crate::browser::clock;
use crate::browser::slices::Slices;
use crate::state::link::Link;
use crate::state::simulation::{Simulation, SimulationParams};

const STEPS_AT_A_TIME: u32 = 10_000;
const REDRAW_MS: u64 = 150;

#[derive(Clone, Copy, PartialEq)]
pub struct RunRequest {
    pub runs: u64,
    pub seed: u64,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Progress {
    pub request: RunRequest,
    pub done: u64,
    pub is_running: bool,
}

struct Run<S: Simulation> {
    subject: S::Subject,
    simulation: RefCell<S>,
    request: RunRequest,
}

pub struct SimulationHandle<S: Simulation> {
    run: Option<Rc<Run<S>>>,
    /// `None` until a run is started.
    pub progress: Option<Progress>,
    pub start: Callback<RunRequest>,
    pub stop: Callback<()>,
    /// Stops the run, and forgets it.
    pub discard: Callback<()>,
}

impl<S: Simulation> SimulationHandle<S> {
    /// The simulation as far as it has got, once one has been started.
    pub fn results(&self) -> Option<Ref<'_, S>> {
        self.run.as_ref().map(|run| run.simulation.borrow())
    }

    pub fn is_running(&self) -> bool {
        self.progress.is_some_and(|progress| progress.is_running)
    }
}

/// A run changes in place, so it is compared by how far it had got when the handle was made.
impl<S: Simulation> PartialEq for SimulationHandle<S> {
    fn eq(&self, other: &Self) -> bool {
        let run = |handle: &Self| handle.run.as_ref().map(Rc::as_ptr);
        run(self) == run(other) && self.progress == other.progress
    }
}

/// Simulates `subject`. Starting puts the runs and the seed in `page`'s address; a new subject, or
/// none, drops the run.
#[hook]
pub fn use_simulation<S>(subject: Option<S::Subject>, page: Link) -> SimulationHandle<S>
where
    S: Simulation,
{
    let (navigator, redraw) = (use_navigator(), use_force_update());
    let (run, is_running) = (use_state(|| None::<Rc<Run<S>>>), use_state_eq(|| false));
    let slices = use_mut_ref(|| None);

    let start = use_stable_callback({
        let (latest, is_running, slices) = (run.setter(), is_running.setter(), slices.clone());
        move |request @ RunRequest { runs, seed }| {
            let Some(subject) = subject else { return };
            navigator.rewrite(SimulationParams { runs: Some(runs), seed: Some(seed) }.add_to(page.clone()));
            let run = Rc::new(Run { subject, simulation: S::start(subject, seed, runs).into(), request });
            latest.set(Some(run.clone()));
            is_running.set(true);
            let (is_running, redraw, mut drawn_at) = (is_running.clone(), redraw.clone(), clock::now());
            let report = move |is_done: bool| {
                is_running.set(!is_done);
                if clock::now().abs_diff(drawn_at) >= REDRAW_MS {
                    drawn_at = clock::now();
                    redraw.force_update();
                }
            };
            slices
                .replace(Slices::start(move || run.simulation.borrow_mut().advance(STEPS_AT_A_TIME), report));
        }
    });
    let stop = use_callback(is_running.setter(), move |(), is_running| {
        slices.take();
        is_running.set(false);
    });
    let discard = use_callback((stop.clone(), run.setter()), |(), (stop, latest)| {
        stop.emit(());
        latest.set(None);
    });
    use_effect_with((subject, discard.clone()), |(_, discard)| {
        let discard = discard.clone();
        move || discard.emit(())
    });

    let run = (*run).clone().filter(|run| Some(run.subject) == subject);
    let progress = run.as_ref().map(|run| Progress {
        done: run.simulation.borrow().runs(),
        request: run.request,
        is_running: *is_running,
    });
    SimulationHandle { run, progress, start, stop, discard }
}
