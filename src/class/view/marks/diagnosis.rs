use std::rc::Rc;

use recreo::class::{CaseSet, Mistake};
use yew::prelude::*;

use crate::class::view::case_list::{CaseList, ListedCase};
use crate::components::hooks::use_text;

#[derive(Properties, PartialEq)]
pub struct DiagnosisProps {
    pub set: Rc<CaseSet>,
    pub mistake: Mistake,
    /// How many programs have it, where that is of the whole class.
    #[prop_or_default]
    pub count: Option<usize>,
    pub hides_answers: bool,
}

/// A mistake in a sentence, on the shortest case that shows it.
#[component]
pub fn Diagnosis(&DiagnosisProps { ref set, mistake, count, hides_answers }: &DiagnosisProps) -> Html {
    let text = &use_text().language.class;
    let (name, sentence) = text.describe(mistake);
    let cases = Vec::from_iter(set.shortest_showing(mistake).map(ListedCase::from));
    html! {
        <div class="diagnosis">
            <p>
                if let Some(count) = count {
                    <span class="tally">{ text.programs(count) }</span>{ " " }
                }
                <b>{ name }{ ". " }</b>{ sentence }
            </p>
            <CaseList {set} {cases} {hides_answers} />
        </div>
    }
}
