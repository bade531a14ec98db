//! The `<main>` that every page is in.

use web_sys::Element;
use yew::prelude::*;

use super::app::use_app;
use super::notices;
use super::widgets::link;
use crate::old::browser::{focus, page};
use crate::old::route::Route;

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
    let (title, lang) = (props.title, app.lang);
    use_effect_with((title, lang), move |_| page::describe(&format!("{title} · Recreo"), lang));
    let onfocusin = use_lasting_focus(!app.is_first_page);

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

/// Puts the focus on the heading of a page that the user `went_to`. When an action removes the control
/// that has the focus, hands it to the next thing to press.
#[hook]
fn use_lasting_focus(went_to: bool) -> Callback<FocusEvent> {
    let state = use_mut_ref(|| (went_to, None::<Element>));
    let watched = state.clone();
    use_effect(move || {
        let (is_new, was_removed) = {
            let (is_new, last) = &mut *watched.borrow_mut();
            (std::mem::take(is_new), last.take_if(|element| !element.is_connected()).is_some())
        };
        if is_new {
            page::scroll_to_top();
            // Focusing lays the page out, which is better not added to the task that built it.
            page::soon(|| {
                if focus::current().is_none_or(|element| element.closest("main").ok().flatten().is_none()) {
                    focus::move_to(&["h1"]);
                }
            });
        } else if was_removed && focus::current().is_none() {
            focus::move_to(&[
                "dialog .primary",
                ".in-view [tabindex='0']",
                "main .primary:not([aria-disabled])",
                "h1",
            ]);
        }
    });
    Callback::from(move |_| state.borrow_mut().1 = focus::current())
}
