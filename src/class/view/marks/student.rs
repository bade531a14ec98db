use std::rc::Rc;

use recreo::class::{CaseSet, Marking};
use yew::prelude::*;

use super::diagnosis::Diagnosis;
use crate::class::MarkedOutput;
use crate::class::view::case_list::{CaseList, ListedCase};
use crate::components::hooks::use_text;
use crate::components::{Fold, InlineFigure, Value};

/// With more, the gaps between a strip's cases would be thinner than a pixel.
const MOST_CASES_APART: usize = 40;

#[derive(Properties, PartialEq)]
pub struct StudentProps {
    pub set: Rc<CaseSet>,
    pub output: Rc<MarkedOutput>,
    pub hides_answers: bool,
    pub starts_open: bool,
}

/// One output's count and mistake. It opens on its wrong cases, if it has any.
#[component]
pub fn Student(&StudentProps { ref set, ref output, hides_answers, starts_open }: &StudentProps) -> Html {
    let text = use_text();
    let (class, marking) = (&text.class, output.marking.as_ref().ok());
    let name = if output.student.is_empty() { class.pasted_output } else { &output.student };
    let right = marking.map_or(Value::custom("", ""), |marking| Value::count(marking.right));
    let (mistake, state, finding) = match marking {
        Some(&Marking { mistake: Some(mistake), .. }) => (mistake.code(), "named", class.describe(mistake).0),
        Some(marking) if marking.wrong.is_empty() => ("", "all-right", class.all_right),
        Some(_) => ("", "unnamed", class.no_known_mistake),
        None => ("", "unmarked", class.not_marked),
    };
    let title = html! {
        <span class="student-line">
            <InlineFigure name="student" value={Value::custom(name, &*output.student)} />
            <InlineFigure name="mistake" value={Value::custom(finding, mistake)} />
            if let Some(marking) = marking {
                { strip(marking) }
            }
            <span class="count">
                <InlineFigure name="right" value={right} />
                if marking.is_some() {
                    <small>{ " " }{ class.out_of(set.cases().len()) }</small>
                }
            </span>
        </span>
    };
    html! {
        <li class={state}>
            if let Some(marking) = marking.filter(|marking| !marking.wrong.is_empty()) {
                <Fold {title} {starts_open}>
                    if let Some(mistake) = marking.mistake {
                        <Diagnosis {set} {mistake} {hides_answers} />
                    }
                    <div class="wrong-cases" tabindex="0" role="group" aria-label={class.wrong_cases}>
                        <p class="column-names" aria-hidden="true">{ class.wrong_cases }</p>
                        <CaseList
                            {set}
                            cases={Vec::from_iter(marking.wrong.iter().cloned().map(ListedCase::from))}
                            {hides_answers}
                        />
                    </div>
                </Fold>
            } else {
                { title }
            }
            if let Err(reason) = &output.marking {
                <p class="about">{ text.explain(reason) }</p>
            }
        </li>
    }
}

/// The cases side by side, with a tall mark for each wrong one, so that a hard case shows as a column down the list.
fn strip(marking: &Marking) -> Html {
    let cases = marking.right + marking.wrong.len();
    let runs = marking.wrong.chunk_by(|one, next| one.index + 1 == next.index);
    let wrong: String = runs.map(|run| format!("M{} 1.5h{}", run[0].index, run.len())).collect();
    html! {
        <svg
            class={classes!("strip", (cases <= MOST_CASES_APART).then_some("has-gaps"))}
            viewBox={format!("0 0 {cases} 3")}
            preserveAspectRatio="none"
            aria-hidden="true"
        >
            <path class="right" d={format!("M0 1.5h{cases}")} />
            <path class="wrong" d={wrong} />
        </svg>
    }
}
