use yew::prelude::*;

use crate::browser::document;
use crate::components::hooks::{use_text, use_value};
use crate::components::{Disclosure, Tab, Tabs};

#[derive(Properties, PartialEq)]
pub struct MoreProps {
    pub tabs: Vec<Tab>,
    #[prop_or_default]
    pub children: Html,
}

/// The game's other pages, and whatever else a card doesn't need from one ball to the next.
#[component]
pub fn More(MoreProps { tabs, children }: &MoreProps) -> Html {
    let (label, (is_open, on_toggle)) = (use_text().common.more, use_value(|| false));
    use_effect_with(is_open, |&is_open| {
        if is_open {
            document::scroll_to(".more > .panel");
        }
    });
    html! {
        <Disclosure class="more" icon="down" {label} {is_open} {on_toggle}>
            <div class="panel">
                <Tabs tabs={tabs.clone()} />
                { children.clone() }
            </div>
        </Disclosure>
    }
}
