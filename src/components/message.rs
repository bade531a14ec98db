//! Refusals and notices.

use yew::prelude::*;

use super::hooks::use_text;
use crate::browser::document;
use crate::text::Explain;

#[derive(Properties, PartialEq)]
pub struct AlertProps {
    pub message: Option<AttrValue>,
    #[prop_or_default]
    pub node: NodeRef,
}

/// It draws nothing without a message.
#[component]
pub fn Alert(AlertProps { message, node }: &AlertProps) -> Html {
    html! {
        if let Some(message) = message {
            <p ref={node} role="alert">{ message }</p>
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct RefusalAlertProps<R: PartialEq> {
    pub refusal: Option<R>,
}

/// A refusal, in the reader's language. It comes into view.
#[component]
pub fn RefusalAlert<R: Explain + PartialEq>(props: &RefusalAlertProps<R>) -> Html {
    let (text, node) = (use_text(), use_node_ref());
    let message = props.refusal.as_ref().map(|refusal| text.explain(refusal));
    use_effect_with((message.clone(), node.clone()), |(_, node)| {
        node.cast().iter().for_each(document::reveal)
    });
    html!(<Alert {message} {node} />)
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
