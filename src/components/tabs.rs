//! The links between the pages of one game.

use yew::prelude::*;

use super::Icon;
use super::hooks::{use_navigator, use_text};
use crate::state::link::Link;

#[derive(Clone, PartialEq)]
pub struct Tab {
    pub link: Link,
    pub icon: &'static str,
    pub label: &'static str,
    pub opens_new_window: bool,
}

impl Tab {
    pub fn new(link: Link, icon: &'static str, label: &'static str) -> Self {
        Self { link, icon, label, opens_new_window: false }
    }
}

#[derive(Properties, PartialEq)]
pub struct TabsProps {
    pub tabs: Vec<Tab>,
}

/// The tab of the page that is open is marked.
#[component]
pub fn Tabs(TabsProps { tabs }: &TabsProps) -> Html {
    let (text, navigator) = (use_text(), use_navigator());
    html! {
        <nav class="tabs" aria-label={text.common.pages}>
            for tab in tabs {
                <a
                    href={navigator.href(tab.link.clone())}
                    aria-current={(navigator.path == tab.link.path).then_some("page")}
                    target={tab.opens_new_window.then_some("_blank")}
                >
                    <Icon name={tab.icon} />{ tab.label }
                </a>
            }
        </nav>
    }
}
