//! The page's three steps: choose the exercise, take the cases, bring the outputs.

mod case_files;
mod case_list;
mod cases_step;
mod exercise_step;
mod marks;
mod outputs_step;
mod print_button;
mod statement;
mod step;
mod use_marks;
mod use_outputs;

use cases_step::CasesStep;
use exercise_step::ExerciseStep;
use marks::Marks;
use outputs_step::OutputsStep;
use use_marks::use_marks;
use use_outputs::use_outputs;
use yew::prelude::*;

use super::Assignment;
use crate::components::hooks::{use_navigator, use_text};
use crate::components::{Page, Screen};
use crate::state::link::{Link, Route};

/// `None` if the link is to another page.
pub fn open(link: &Link) -> Option<Screen> {
    Screen::open(link, |assignment: Assignment| html!(<ClassPage {assignment} />))
}

#[derive(Properties, PartialEq)]
struct ClassPageProps {
    assignment: Assignment,
}

#[component]
fn ClassPage(&ClassPageProps { assignment }: &ClassPageProps) -> Html {
    let (text, navigator) = (&use_text().language.class, use_navigator());
    let on_change =
        use_callback(navigator, |changed: Assignment, navigator| navigator.rewrite(changed.link()));
    let set = use_memo(assignment, Assignment::case_set);
    let outputs = use_outputs();
    let marks = use_marks(&set, &outputs.brought);
    let is_busy = outputs.reading.is_some() || marks.is_none();
    let (title, lead) = if assignment.hides_answers {
        (text.students_title, text.students_lead)
    } else {
        (text.title, text.lead)
    };
    html! {
        <Page {title} {is_busy}>
            <p class="lead">{ lead }</p>
            <div class="steps">
                <ExerciseStep {assignment} on_change={&on_change} />
                <CasesStep {assignment} set={&set} {on_change} />
                <OutputsStep {assignment} outputs={outputs.clone()}>
                    if let Some(marked) = marks.filter(|marked| !marked.is_empty()) {
                        <Marks {assignment} {set} {marked} is_example={outputs.brought.is_example} />
                    }
                </OutputsStep>
            </div>
        </Page>
    }
}
