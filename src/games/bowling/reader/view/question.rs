//! A question, with its likely answers as buttons.

use yew::prelude::*;

use crate::components::Button;

#[derive(Properties, PartialEq)]
pub struct QuestionBoxProps {
    pub title: AttrValue,
    /// If not, it has been answered, and stays so that the answer can be changed.
    pub is_open: bool,
    /// What it is asked about.
    #[prop_or_default]
    pub subject: Html,
    /// The answers.
    pub children: Html,
}

#[component]
pub fn QuestionBox(QuestionBoxProps { title, is_open, subject, children }: &QuestionBoxProps) -> Html {
    html! {
        // While it is open it takes the focus, when the question before it goes.
        <div class={classes!("question", is_open.then_some("open"))} role="group" aria-label={title} tabindex={is_open.then_some("0")}>
            <p class="question-title" role={is_open.then_some("status")}>{ title }</p>
            { subject.clone() }
            <div class="row">{ children.clone() }</div>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct AnswerButtonProps {
    pub label: AttrValue,
    /// `None` for a question that goes once it is answered.
    #[prop_or_default]
    pub is_chosen: Option<bool>,
    pub on_press: Callback<()>,
}

#[component]
pub fn AnswerButton(AnswerButtonProps { label, is_chosen, on_press }: &AnswerButtonProps) -> Html {
    html!(<Button action="answer" label={label.clone()} is_pressed={*is_chosen} {on_press} />)
}
