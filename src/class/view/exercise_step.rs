use recreo::class::{Exercise, SnakesEnding};
use yew::prelude::*;

use super::print_button::PrintButton;
use super::statement::Statement;
use super::step::Step;
use crate::browser::address;
use crate::class::Assignment;
use crate::components::hooks::{use_navigator, use_text};
use crate::components::{Choice, Icon, RadioGroup};
use crate::state::link::Route;

#[derive(Properties, PartialEq)]
pub struct ExerciseStepProps {
    pub assignment: Assignment,
    pub on_change: Callback<Assignment>,
}

/// The choice of exercise, which a student's link has made already, and the handout.
#[component]
pub fn ExerciseStep(&ExerciseStepProps { assignment, ref on_change }: &ExerciseStepProps) -> Html {
    let (text, navigator) = (use_text(), use_navigator());
    let class = &text.class;
    let on_choose = on_change.reform(move |exercise| Assignment { exercise, ..assignment });
    let tile = |exercise: Exercise| {
        let label = html! {
            <>
                <Icon name={format!("art-{}", exercise.code())} />
                <span>{ text.exercise_name(exercise) }</span>
            </>
        };
        Choice { label, ..Choice::new(exercise, "") }
    };
    let ending =
        |ending: SnakesEnding| Choice::new(Exercise::Snakes(ending), text.snakes.ending_name(ending.into()));
    let students_url = address::with_fragment(&navigator.href(assignment.for_students().link()));
    let title = if assignment.hides_answers { class.read_exercise } else { class.choose_exercise };
    html! {
        <Step number=1 {title} class="exercise">
            if !assignment.hides_answers {
                <RadioGroup<Exercise>
                    name="exercise"
                    label={class.exercise}
                    choices={Vec::from(Exercise::all(assignment.ending().unwrap_or_default()).map(tile))}
                    chosen={assignment.exercise}
                    on_choose={&on_choose}
                />
                if assignment.ending().is_some() {
                    <RadioGroup<Exercise>
                        name="ending"
                        label={text.snakes.ending}
                        choices={Vec::from(SnakesEnding::BOTH.map(ending))}
                        chosen={assignment.exercise}
                        {on_choose}
                    />
                }
            }
            <Statement exercise={assignment.exercise} />
            <p class="on-paper">{ class.check_at }{ " " }<a href={students_url.clone()}>{ students_url }</a></p>
            <div class="row"><PrintButton action="print-handout" label={class.print_handout} /></div>
        </Step>
    }
}
