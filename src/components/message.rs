//! Refusals and notices.

use yew::prelude::*;

use super::hooks::use_text;
use crate::text::Explain;

#[derive(Properties, PartialEq)]
pub struct AlertProps {
    pub message: Option<AttrValue>,
}

/// It draws nothing without a message.
#[component]
pub fn Alert(AlertProps { message }: &AlertProps) -> Html {
    html! {
        if let Some(message) = message {
            <p role="alert">{ message }</p>
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct RefusalAlertProps<R: PartialEq> {
    pub refusal: Option<R>,
}

/// A refusal, in the reader's language.
#[component]
pub fn RefusalAlert<R: Explain + PartialEq>(props: &RefusalAlertProps<R>) -> Html {
    let text = use_text();
    html!(<Alert message={props.refusal.as_ref().map(|refusal| text.explain(refusal))} />)
}

#[derive(Properties, PartialEq)]
pub struct NoticeProps {
    pub message: AttrValue,
    /// What the reader can do about it.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Notice(NoticeProps { message, children }: &NoticeProps) -> Html {
    html! {
        <div class="notice">
            <p role="status">{ message }</p>
            { children.clone() }
        </div>
    }
}
