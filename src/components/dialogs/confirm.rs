//! Asking before a step that would lose something.

use yew::prelude::*;

use super::dialog::OpenDialogs;
use crate::components::hooks::use_value;
use crate::components::{Button, Dialog, DialogButtons};

#[derive(Clone, PartialEq)]
struct Question {
    title: AttrValue,
    warning: &'static str,
    on_confirm: Callback<()>,
}

#[derive(Clone, PartialEq)]
pub struct Confirm {
    set_question: Callback<Option<Question>>,
}

#[hook]
pub fn use_confirm() -> Confirm {
    use_context().expect("the shell has a DialogProvider")
}

impl Confirm {
    /// `title` also names the button that goes ahead.
    pub fn ask(&self, title: impl Into<AttrValue>, warning: &'static str, on_confirm: Callback<()>) {
        self.set_question.emit(Some(Question { title: title.into(), warning, on_confirm }));
    }

    /// A callback that does `step`, after asking if there is a `warning`.
    pub fn guard(
        &self,
        title: impl Into<AttrValue>,
        warning: Option<&'static str>,
        step: Callback<()>,
    ) -> Callback<()> {
        let Some(warning) = warning else { return step };
        let (confirm, title) = (self.clone(), title.into());
        Callback::from(move |()| confirm.ask(title.clone(), warning, step.clone()))
    }
}

#[derive(Properties, PartialEq)]
pub struct DialogProviderProps {
    pub children: Html,
}

/// Lets its children ask, shows the question, and counts the dialogs that are open.
#[component]
pub fn DialogProvider(DialogProviderProps { children }: &DialogProviderProps) -> Html {
    let (question, set_question) = use_value(|| None::<Question>);
    let open_dialogs = use_reducer(OpenDialogs::default);
    let dismiss = set_question.reform(|()| None);
    let go_ahead = {
        let (dismiss, question) = (dismiss.clone(), question.clone());
        move |()| {
            dismiss.emit(());
            question.iter().for_each(|question| question.on_confirm.emit(()));
        }
    };
    html! {
        <ContextProvider<UseReducerHandle<OpenDialogs>> context={open_dialogs}>
            <ContextProvider<Confirm> context={Confirm { set_question }}>
                { children.clone() }
            </ContextProvider<Confirm>>
            if let Some(Question { title, warning, .. }) = &question {
                <Dialog {title} on_close={&dismiss}>
                    <p>{ *warning }</p>
                    <DialogButtons on_cancel={&dismiss}>
                        <Button action="confirm" class="primary" label={title} on_press={go_ahead} />
                    </DialogButtons>
                </Dialog>
            }
        </ContextProvider<UseReducerHandle<OpenDialogs>>>
    }
}
