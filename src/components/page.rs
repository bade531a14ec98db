//! The `<main>` that every page is in.

use yew::prelude::*;

use super::hooks::use_speed;
use super::{Tab, Tabs};
use crate::browser::document;
use crate::browser::focus::FocusKeeper;
use crate::state::settings::Speed;

/// Where the focus goes when an action removes the control that has it: the first of these that exists.
const FOCUS_FALLBACKS: &[&str] =
    &["dialog .primary", "[data-focus-fallback] [tabindex='0']", "main .primary:not([aria-disabled])", "h1"];

/// What the shell adds to whichever page is open.
#[derive(Clone, PartialEq)]
pub struct PageFrame {
    /// The game's name, `class` or `home`.
    pub name: &'static str,
    pub notices: Html,
}

#[derive(Properties, PartialEq)]
pub struct PageProps {
    pub title: &'static str,
    /// The game's pages. They take the title's place, as the marked one names the page.
    /// A stage has them behind its "More" instead.
    #[prop_or_default]
    pub tabs: Vec<Tab>,
    /// Whether the title is for screen readers only, as the stage fills the screen.
    #[prop_or_default]
    pub hides_title: bool,
    #[prop_or_default]
    pub is_busy: bool,
    /// Set while an animation runs, which any click then skips.
    #[prop_or_default]
    pub on_skip: Option<Callback<()>>,
    pub children: Html,
}

#[component]
pub fn Page(props: &PageProps) -> Html {
    let frame: PageFrame = use_context().expect("the shell provides the frame");
    let (speed, node) = (use_speed(), use_node_ref());
    use_effect_with(props.title, |title| document::set_title(&format!("{title} · Recreo")));
    use_effect_with(node.clone(), |node| {
        let keeper = node.cast().and_then(|main| FocusKeeper::watch(&main, FOCUS_FALLBACKS));
        move || drop(keeper)
    });
    let speed = match speed {
        Speed::Normal => "normal",
        Speed::Fast => "fast",
        Speed::Immediate => "immediate",
    };
    html! {
        <main
            ref={node}
            class={frame.name}
            data-page={frame.name}
            data-speed={speed}
            aria-busy={props.is_busy.then_some("true")}
            onclick={props.on_skip.as_ref().map(|on_skip| on_skip.reform(|_| ()))}
        >
            <div class={if props.hides_title { "unseen" } else { "heading" }}>
                <h1 tabindex="-1" class={(!props.tabs.is_empty()).then_some("unseen")}>{ props.title }</h1>
                if !props.tabs.is_empty() {
                    <Tabs tabs={props.tabs.clone()} />
                }
            </div>
            { frame.notices }
            { props.children.clone() }
        </main>
    }
}
