use recreo::roulette::Money;
use recreo::roulette::casino::LayoutPlan;
use yew::prelude::*;

use crate::components::hooks::use_text;
use crate::games::roulette::model::SystemResult;

#[derive(Properties, PartialEq)]
pub struct LessonProps {
    pub plan: LayoutPlan,
    pub results: Vec<SystemResult>,
}

/// What the figures teach, told through the systems that stake the least and the most.
#[component]
pub fn Lesson(LessonProps { plan, results }: &LessonProps) -> Html {
    let text = use_text();
    let (systems, edge) = (&text.systems, plan.layout().edge());
    let by_staked = |a: &&SystemResult, b: &&SystemResult| a.odds.mean_staked.total_cmp(&b.odds.mean_staked);
    let money = |mean: f64| text.format.money(mean.round() as Money);
    let describe = |SystemResult { system, odds }: &SystemResult| {
        let loss = plan.start() as f64 - odds.mean_final;
        systems.on_average(systems.name(*system), &money(odds.mean_staked), &money(loss))
    };
    let [least, most] = [results.iter().min_by(by_staked), results.iter().max_by(by_staked)]
        .map(|result| result.map(describe).unwrap_or_default());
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
