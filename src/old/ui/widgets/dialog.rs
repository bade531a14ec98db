use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::{button, group};
use crate::old::browser::focus;
use crate::old::ui::app::App;

/// A modal dialog that is open for as long as it is drawn.
pub fn dialog(title: impl Into<AttrValue>, onclose: Callback<()>, content: impl Into<Vec<Html>>) -> Html {
    fn build(title: AttrValue, onclose: Callback<()>, content: Html) -> Html {
        html!(<Dialog {title} {onclose}>{ content }</Dialog>)
    }
    build(title.into(), onclose, group("dialog-body", content))
}

#[derive(Properties, PartialEq)]
struct Props {
    title: AttrValue,
    onclose: Callback<()>,
    children: Html,
}

#[component]
fn Dialog(props: &Props) -> Html {
    let node = use_node_ref();
    let opened = node.clone();
    use_effect_with((), move |()| {
        let opener = focus::current();
        let dialog = opened.cast::<HtmlDialogElement>().filter(|dialog| dialog.show_modal().is_ok());
        move || {
            dialog.iter().for_each(HtmlDialogElement::close);
            opener.iter().for_each(focus::give_to);
        }
    });
    html! {
        <dialog ref={node} aria-label={props.title.clone()} onclose={props.onclose.reform(|_| ())}>
            // Focus starts on the title: a field would bring up a phone's keyboard.
            <h2 tabindex="-1" autofocus=true>{ props.title.clone() }</h2>
            { props.children.clone() }
        </dialog>
    }
}

pub fn dialog_buttons(app: &App, cancel: Callback<()>, confirm: Html) -> Html {
    group("dialog-buttons", [button("cancel", app.text().cancel()).on(cancel), confirm])
}
