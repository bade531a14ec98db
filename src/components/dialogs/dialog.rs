use std::rc::Rc;

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use crate::browser::focus;
use crate::components::Button;
use crate::components::hooks::use_text;

/// How many dialogs are open, as a context. An action adds to that.
#[derive(Default, PartialEq)]
pub struct OpenDialogs(i8);

impl Reducible for OpenDialogs {
    type Action = i8;

    fn reduce(self: Rc<Self>, more: i8) -> Rc<Self> {
        Self(self.0 + more).into()
    }
}

#[hook]
fn use_open_dialogs() -> UseReducerHandle<OpenDialogs> {
    use_context().expect("the shell has a DialogProvider")
}

#[hook]
pub fn use_is_dialog_open() -> bool {
    use_open_dialogs().0 > 0
}

#[derive(Properties, PartialEq)]
pub struct DialogProps {
    pub title: AttrValue,
    /// The user has pressed Escape.
    pub on_close: Callback<()>,
    pub children: Html,
}

/// A modal dialog, open for as long as it is drawn. It then gives the focus back.
#[component]
pub fn Dialog(DialogProps { title, on_close, children }: &DialogProps) -> Html {
    let (node, open_dialogs) = (use_node_ref(), use_open_dialogs().dispatcher());
    use_effect_with(node.clone(), |node| {
        open_dialogs.dispatch(1);
        let opener = focus::current();
        let dialog = node.cast::<HtmlDialogElement>().filter(|dialog| dialog.show_modal().is_ok());
        move || {
            open_dialogs.dispatch(-1);
            dialog.iter().for_each(HtmlDialogElement::close);
            opener.iter().for_each(focus::give_to);
        }
    });
    html! {
        <dialog ref={node} aria-label={title} onclose={on_close.reform(|_| ())}>
            // The focus starts on the title, since a field would bring up a phone's keyboard.
            <h2 tabindex="-1" autofocus=true>{ title }</h2>
            <div class="dialog-body">{ children.clone() }</div>
        </dialog>
    }
}

#[derive(Properties, PartialEq)]
pub struct DialogButtonsProps {
    /// With it, the row starts with a Cancel button.
    #[prop_or_default]
    pub on_cancel: Option<Callback<()>>,
    pub children: Html,
}

/// The row that stays at the foot of a dialog.
#[component]
pub fn DialogButtons(DialogButtonsProps { on_cancel, children }: &DialogButtonsProps) -> Html {
    let text = use_text();
    html! {
        <div class="dialog-buttons">
            if let Some(on_press) = on_cancel {
                <Button action="cancel" label={text.common.cancel} {on_press} />
            }
            { children.clone() }
        </div>
    }
}
