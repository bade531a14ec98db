//! Simulated sittings, beside the exact figures.

use std::rc::Rc;

use recreo::roulette::{Money, Simulation};
use yew::prelude::*;

use super::Exact;
use crate::old::text::OddsText;
use crate::old::ui::app::App;
use crate::old::ui::widgets::{Data, Experiment, Series, Value, chart, estimate, figure};

const MOST_BARS: usize = 40;

pub(super) struct Sittings {
    pub exact: Rc<Exact>,
    pub simulation: Simulation,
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
