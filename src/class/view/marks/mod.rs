//! What the marking found: for the class, and for each student.

mod csv;
mod diagnosis;
mod student;

use std::rc::Rc;

use diagnosis::Diagnosis;
use recreo::class::CaseSet;
use student::Student;
use yew::prelude::*;

use super::case_list::{CaseList, ListedCase};
use super::print_button::PrintButton;
use crate::class::{Assignment, ClassSummary, MarkedOutput, MarkedOutputs};
use crate::components::hooks::{Text, use_text};
use crate::components::{CsvButton, Notice};

#[derive(Properties, PartialEq)]
pub struct MarksProps {
    pub assignment: Assignment,
    pub set: Rc<CaseSet>,
    /// There is at least one.
    pub marked: MarkedOutputs,
    pub is_example: bool,
}

#[component]
pub fn Marks(&MarksProps { assignment, ref set, ref marked, is_example }: &MarksProps) -> Html {
    let text = use_text();
    let (class, hides_answers, is_alone) = (&text.class, assignment.hides_answers, marked.len() == 1);
    let summary = Rc::new(ClassSummary::of(set, marked));
    html! {
        <div class="marks">
            if is_example {
                <Notice message={class.example_notice} />
            }
            <div class="marks-heading">
                <div class="stack">
                    <p class="verdict" role="status">{ verdict(&text, marked, &summary) }</p>
                    <p class="about">{ text.describe_set(assignment) }</p>
                </div>
                <div class="row">
                    <PrintButton action="print-marks" label={class.print_marks} />
                    <CsvButton data={csv::table(&text, set, marked, &summary, hides_answers)} />
                </div>
            </div>
            <div class="findings">
                <ol class="students">
                    for (place, output) in marked.iter().enumerate() {
                        <Student
                            key={format!("{place} {is_alone} {}", output.student)}
                            {set}
                            {output}
                            {hides_answers}
                            starts_open={is_alone}
                        />
                    }
                </ol>
                if !is_alone && summary.all_right < summary.marked {
                    <ClassFindings {set} summary={&summary} {hides_answers} />
                }
            </div>
        </div>
    }
}

/// The result, in a sentence or two.
fn verdict(text: &Text, marked: &[Rc<MarkedOutput>], summary: &ClassSummary) -> String {
    let class = &text.class;
    match marked[0].marking.as_ref().ok().filter(|_| marked.len() == 1) {
        Some(marking) if marking.wrong.is_empty() => class.all_cases_right(marking.right),
        Some(marking) => class.cases_right(marking.right, marking.right + marking.wrong.len()),
        _ if summary.marked == 0 => class.nothing_marked.into(),
        _ if summary.unmarked == 0 => class.programs_right(summary.all_right, summary.marked),
        _ => format!(
            "{}\n{}",
            class.programs_right(summary.all_right, summary.marked),
            class.more_unmarked(summary.unmarked)
        ),
    }
}

#[derive(Properties, PartialEq)]
struct ClassFindingsProps {
    set: Rc<CaseSet>,
    summary: Rc<ClassSummary>,
    hides_answers: bool,
}

/// What to go over in the next lesson.
#[component]
fn ClassFindings(&ClassFindingsProps { ref set, ref summary, hides_answers }: &ClassFindingsProps) -> Html {
    let text = &use_text().language.class;
    let with_count = |index: usize| ListedCase {
        remark: Some(text.wrong_in(summary.wrong_by_case[index], summary.marked)),
        ..ListedCase::new(index)
    };
    let cases: Vec<_> = summary.hardest_cases().into_iter().map(with_count).collect();
    html! {
        <div class="class-findings">
            <section class="stack hardest">
                <h3>{ text.hardest }</h3>
                <CaseList {set} {cases} {hides_answers} />
            </section>
            if !summary.mistakes.is_empty() {
                <section class="stack">
                    <h3>{ text.mistakes_found }</h3>
                    for &(mistake, count) in &summary.mistakes {
                        <Diagnosis {set} {mistake} {count} {hides_answers} />
                    }
                </section>
            }
        </div>
    }
}
