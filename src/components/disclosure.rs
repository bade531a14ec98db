use web_sys::Element;
use yew::prelude::*;

use super::Icon;

#[derive(Properties, PartialEq)]
pub struct DisclosureProps {
    pub class: Classes,
    pub icon: &'static str,
    pub label: &'static str,
    pub is_open: bool,
    /// The user has opened it, or closed it.
    pub on_toggle: Callback<bool>,
    pub children: Html,
}

/// A disclosure whose summary stands on the stage. Its content is always in the page, where programs look for it.
#[component]
pub fn Disclosure(
    &DisclosureProps { ref class, icon, label, is_open, ref on_toggle, ref children }: &DisclosureProps,
) -> Html {
    let node = use_node_ref();
    let ontoggle = {
        let (node, on_toggle) = (node.clone(), on_toggle.clone());
        move |_| {
            if node.cast().is_some_and(|details: Element| details.has_attribute("open") != is_open) {
                on_toggle.emit(!is_open);
            }
        }
    };
    html! {
        <details ref={node} class={class.clone()} open={is_open} {ontoggle}>
            <summary class="tool"><Icon name={icon} /><span>{ label }</span></summary>
            { children.clone() }
        </details>
    }
}
