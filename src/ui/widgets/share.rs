use yew::prelude::*;

use super::{Dialog, button, field, group, row, sends, sets, span};
use crate::browser::{files, page};
use crate::route::Route;
use crate::ui::app::use_app;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub route: Route,
    #[prop_or_default]
    pub text: Option<String>,
}

/// Offers a link to `route`, the text if there is one, and a printed page.
#[component]
pub fn ShareButton(props: &Props) -> Html {
    let app = use_app();
    let t = app.text();
    // While the dialog is open, what it has to say about copying.
    let status = use_state(|| None::<&'static str>);
    let set_status = sets(&status);
    let copy = |action, label, text: &str| {
        let (text, set_status) = (text.to_owned(), set_status.clone());
        button(action, label).on(Callback::from(move |()| {
            let set_status = set_status.clone();
            files::copy(&text, move |copied| {
                set_status.emit(Some(if copied { t.copied() } else { t.not_copied() }))
            });
        }))
    };
    let dialog = status.map(|status| {
        let link = page::address(&props.route.fragment(None));
        let close = sends(&set_status, None);
        let print = button("print", t.print()).icon("print").on(Callback::from(|()| page::print()));
        html! {
            <Dialog title={t.share()} onclose={close.clone()}>
                { row([field("link", t.link(), &link).readonly(), copy("copy-link", t.copy_link(), &link)]) }
                if let Some(text) = &props.text {
                    <label class="field">{ span("", t.text()) }<textarea data-field="text" readonly=true rows="4" value={text.clone()} /></label>
                    { row([copy("copy-text", t.copy_text(), text)]) }
                }
                <p role="status">{ status }</p>
                { group("dialog-buttons", [print, button("close", t.close()).primary().on(close)]) }
            </Dialog>
        }
    });
    html!(<>{ button("share", t.share()).icon("share").on(sends(&set_status, Some(""))) }{ dialog }</>)
}
