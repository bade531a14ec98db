use std::rc::Rc;

use recreo::class::CaseSet;
use yew::prelude::*;

use crate::class::game_link;
use crate::components::hooks::{use_navigator, use_text};

/// A case of the set, with whatever is said beside its answer.
#[derive(Clone, PartialEq)]
pub struct ListedCase {
    pub index: usize,
    /// What a program printed for it.
    pub printed: Option<String>,
    pub remark: Option<String>,
}

impl ListedCase {
    pub fn new(index: usize) -> Self {
        Self { index, printed: None, remark: None }
    }
}

impl From<recreo::class::WrongCase> for ListedCase {
    fn from(wrong: recreo::class::WrongCase) -> Self {
        Self { printed: Some(wrong.printed), ..Self::new(wrong.index) }
    }
}

#[derive(Properties, PartialEq)]
pub struct CaseListProps {
    pub set: Rc<CaseSet>,
    pub cases: Vec<ListedCase>,
    /// That hides the links to the games too, which show the answers.
    pub hides_answers: bool,
    /// Whether this is the list that programs read, through `data-field`.
    #[prop_or_default]
    pub has_fields: bool,
}

/// A game opens in another tab, since leaving the page would drop the outputs.
#[component]
pub fn CaseList(&CaseListProps { ref set, ref cases, hides_answers, has_fields }: &CaseListProps) -> Html {
    let (text, navigator) = (&use_text().language.class, use_navigator());
    let code = |name: &'static str, line: String| {
        let (field, value) = has_fields.then(|| (name, line.clone())).unzip();
        html!(<code class={name} data-field={field} data-value={value}>{ line }</code>)
    };
    let row = |&ListedCase { index, ref printed, ref remark }: &ListedCase| {
        let case = &set.cases()[index];
        let line = code("case", case.to_string());
        html! {
            <li>
                <span class="case-number">{ format!("#{}", index + 1) }</span>
                if let Some(link) = game_link(case).filter(|_| !hides_answers) {
                    <a href={navigator.href(link)} target="_blank" title={text.open_game}>{ line }</a>
                } else {
                    { line }
                }
                <span class="answers">
                    if let Some(printed) = printed {
                        <span class="printed"><small>{ text.printed }{ " " }</small><code>{ printed }</code></span>
                    }
                    if !hides_answers {
                        <span>
                            <small class={printed.is_none().then_some("unseen")}>{ text.answer }{ " " }</small>
                            { code("answer", set.answer(index).into()) }
                        </span>
                    }
                    if let Some(remark) = remark {
                        <b class="remark">{ remark }</b>
                    }
                </span>
            </li>
        }
    };
    html!(<ol class={classes!("case-list", set.exercise().code())}>{ for cases.iter().map(row) }</ol>)
}
