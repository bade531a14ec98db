use std::rc::Rc;

use recreo::class::CaseSet;
use yew::prelude::*;

use super::case_files::CaseFiles;
use super::case_list::{CaseList, ListedCase};
use super::step::Step;
use crate::class::{Assignment, read_size};
use crate::components::hooks::{use_stable_callback, use_text, use_value};
use crate::components::{Alert, SeedField, TextField};
use crate::state::link::Route;
use crate::state::simulation::read_seed;

#[derive(Properties, PartialEq)]
pub struct CasesStepProps {
    pub assignment: Assignment,
    pub set: Rc<CaseSet>,
    pub on_change: Callback<Assignment>,
}

/// The size and the seed, the cases, and the ways to take them. While a field is refused, the last cases are dimmed.
#[component]
pub fn CasesStep(&CasesStepProps { assignment, ref set, ref on_change }: &CasesStepProps) -> Html {
    let text = use_text();
    let (class, hides_answers) = (&text.class, assignment.hides_answers);
    let (size, set_size) = use_value(|| assignment.size.to_string());
    let (seed, set_seed) = use_value(|| assignment.seed.to_string());
    let on_type = use_stable_callback({
        let on_change = on_change.clone();
        move |(size, seed): (String, String)| {
            if let (Ok(size), Ok(seed)) = (read_size(&size), read_seed(&seed)) {
                on_change.emit(Assignment { size, seed, ..assignment });
            }
            set_size.emit(size);
            set_seed.emit(seed);
        }
    });
    let (other_seed, other_size) = (seed.clone(), size.clone());
    let type_size = on_type.reform(move |size| (size, other_seed.clone()));
    let type_seed = on_type.reform(move |seed| (other_size.clone(), seed));
    let size_error = read_size(&size).err().map(|error| text.explain_field(class.cases, &error));
    let message =
        size_error.or_else(|| read_seed(&seed).err().map(|error| text.explain_field(text.odds.seed, &error)));
    let is_enabled = message.is_none();
    let cases: Vec<_> = (0..assignment.size).map(ListedCase::new).collect();
    html! {
        <Step number=2 title={class.take_cases} class="cases-step">
            if !hides_answers {
                <div class="row">
                    <TextField
                        name="cases"
                        label={class.cases}
                        value={size}
                        is_numeric=true
                        on_input={type_size}
                    />
                    <SeedField value={seed} on_input={type_seed} />
                </div>
                <Alert {message} />
            }
            <h3 class="on-paper">{ text.describe_set(assignment) }</h3>
            // The key drops the news of a copy once the cases are others.
            <CaseFiles key={assignment.link().fragment()} {assignment} {set} {is_enabled} />
            <div
                class={classes!("all-cases", (!is_enabled).then_some("greyed"))}
                tabindex="0"
                role="group"
                aria-label={class.cases}
            >
                <p class="column-names" aria-hidden="true">
                    <span>{ class.input }</span>
                    if !hides_answers {
                        <span>{ class.answer }</span>
                    }
                </p>
                <CaseList {set} {cases} {hides_answers} has_fields=true />
            </div>
        </Step>
    }
}
