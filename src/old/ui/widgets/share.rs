use yew::prelude::*;

use super::{button, dialog, field, group, row, sends, sets, span, status};
use crate::old::browser::{files, page};
use crate::old::route::Route;
use crate::old::ui::app::use_app;

/// Offers a link to `route`, the text if there is one, and a printed page.
pub fn share_button(route: Route, text: Option<String>) -> Html {
    html!(<ShareButton {route} {text} />)
}

#[derive(Properties, PartialEq)]
struct Props {
    route: Route,
    text: Option<String>,
}

#[component]
fn ShareButton(props: &Props) -> Html {
    let app = use_app();
    let t = app.text();
    // While the dialog is open, what it has to say about copying.
    let said = use_state(|| None::<&'static str>);
    let set_status = sets(&said);
    let copy = |action, label, text: &str| {
        let (text, set_status) = (text.to_owned(), set_status.clone());
        button(action, label).on(Callback::from(move |()| {
            let set_status = set_status.clone();
            files::copy(&text, move |copied| {
                set_status.emit(Some(if copied { t.copied() } else { t.not_copied() }))
            });
        }))
    };
    let offer = said.map(|said| {
        let link = page::address(&props.route.fragment(None));
        let close = sends(&set_status, None);
        let print = button("print", t.print()).icon("print").on(Callback::from(|()| page::print()));
        let text = props.text.as_ref().map(|text| {
            let area = html!(<label class="field">{ span("", t.text()) }<textarea data-field="text" readonly=true rows="4" value={text.clone()} /></label>);
            group("stack", [area, row([copy("copy-text", t.copy_text(), text)])])
        });
        dialog(t.share(), close.clone(), [
            row([field("link", t.link(), &link).readonly(), copy("copy-link", t.copy_link(), &link)]),
            text.unwrap_or_default(),
            status("", said),
            group("dialog-buttons", [print, button("close", t.close()).primary().on(close)]),
        ])
    });
    group(
        "contents",
        [
            button("share", t.share()).icon("share").on(sends(&set_status, Some(""))),
            offer.unwrap_or_default(),
        ],
    )
}
