use yew::prelude::*;

use super::hooks::{use_navigator, use_text};
use crate::state::link::Link;

#[derive(Properties, PartialEq)]
pub struct ClassLinkProps {
    /// The game whose exercise it opens, if not the first.
    #[prop_or_default]
    pub game: Option<&'static str>,
}

/// One quiet line that leads to the page for a class.
#[component]
pub fn ClassLink(&ClassLinkProps { game }: &ClassLinkProps) -> Html {
    let href = use_navigator().href(Link::to("class").with_optional("exercise", game));
    let label = use_text().class.invitation;
    html!(<p class="class-link"><a {href}>{ label }</a></p>)
}
