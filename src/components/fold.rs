use web_sys::Element;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct FoldProps {
    pub title: Html,
    #[prop_or_default]
    pub starts_open: bool,
    pub children: Html,
}

/// A disclosure. Its content is drawn only while it is open, so a long ledger doesn't slow play.
#[component]
pub fn Fold(FoldProps { title, starts_open, children }: &FoldProps) -> Html {
    let is_open = use_state_eq(|| *starts_open);
    let ontoggle = {
        let is_open = is_open.setter();
        move |event: Event| is_open.set(event.target_unchecked_into::<Element>().has_attribute("open"))
    };
    html! {
        <details open={*starts_open} {ontoggle}>
            <summary>{ title.clone() }</summary>
            if *is_open {
                <div class="stack">{ children.clone() }</div>
            }
        </details>
    }
}
