//! The `<main>` that every page is in.

use web_sys::Element;
use yew::prelude::*;

use super::app::use_app;
use super::notices;
use super::widgets::link;
use crate::browser::{focus, page};
use crate::route::Route;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub title: &'static str,
    /// Related pages, shown beside the title.
    #[prop_or_default]
    pub links: Vec<(Route, &'static str)>,
    #[prop_or_default]
    pub busy: bool,
    /// Set while an animation runs, which any click then skips.
    #[prop_or_default]
    pub onskip: Option<Callback<()>>,
    pub children: Html,
}

#[component]
pub fn Page(props: &Props) -> Html {
    let app = use_app();
    use_effect_with((props.title, app.lang), |&(title, lang)| {
        page::describe(&format!("{title} · Recreo"), lang)
    });
    let is_first_page = app.is_first_page;
    use_effect_with((), move |()| {
        if !is_first_page {
            page::scroll_to_top();
            focus::move_to(&["h1"]);
        }
    });
    let onfocusin = use_lasting_focus();

    html! {
        <main
            data-page={app.link.route.game()}
            aria-busy={props.busy.then_some("true")}
            style={format!("--pace:{}", app.speed().pace())}
            onclick={props.onskip.as_ref().map(|skip| skip.reform(|_| ()))}
            {onfocusin}
        >
            <div class="heading">
                <h1 tabindex="-1">{ props.title }</h1>
                for (route, label) in &props.links {
                    { link(&app, "", route, (*label).into()) }
                }
            </div>
            { notices::all(&app) }
            { props.children.clone() }
        </main>
    }
}

/// When an action removes the control that had the focus, hands it to the next thing to press.
#[hook]
fn use_lasting_focus() -> Callback<FocusEvent> {
    let last = use_mut_ref(|| None::<Element>);
    let watched = last.clone();
    use_effect(move || {
        let was_removed = watched.borrow_mut().take_if(|element| !element.is_connected()).is_some();
        if was_removed && focus::current().is_none() {
            focus::move_to(&[
                "dialog .primary",
                "[data-refocus]",
                "main .primary:not([aria-disabled])",
                "h1",
            ]);
        }
    });
    Callback::from(move |_| *last.borrow_mut() = focus::current())
}
