use std::rc::Rc;

use recreo::roulette::Money;
use recreo::roulette::casino::{Plan, System, SystemOdds};
use yew::prelude::*;

use crate::components::hooks::use_text;

#[derive(Properties, PartialEq)]
pub struct LessonProps {
    pub plan: Plan,
    pub odds: Rc<[SystemOdds]>,
}

/// What the figures teach, told through the systems that stake the least and the most.
#[component]
pub fn Lesson(LessonProps { plan, odds }: &LessonProps) -> Html {
    let text = use_text();
    let (systems, edge) = (&text.systems, plan.bet().edge());
    let mut by_staked: Vec<_> = System::ALL.iter().zip(odds.iter()).collect();
    by_staked.sort_by(|a, b| a.1.mean_staked.total_cmp(&b.1.mean_staked));
    let money = |mean: f64| text.format.money(mean.round() as Money);
    let [least, most] = [0, by_staked.len() - 1].map(|place| {
        let (&system, odds) = by_staked[place];
        let loss = plan.start() as f64 - odds.mean_final;
        systems.on_average(systems.describe(system).0, &money(odds.mean_staked), &money(loss))
    });
    html! {
        <p class="lesson" role="status">
            <b>{ systems.lesson }</b>
            { " " }
            if edge > 0.0 {
                { systems.lesson_figures(&least, &most, &text.format.percent(edge)) }
            } else {
                { systems.fair_lesson(&text.format.money(plan.start())) }
            }
        </p>
    }
}
