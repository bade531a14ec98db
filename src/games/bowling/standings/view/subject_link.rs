use yew::prelude::*;

use crate::components::hooks::use_navigator;
use crate::games::bowling::link::BowlingRoute;
use crate::games::bowling::standings::{LeagueTerms, Subject};
use crate::state::link::Route;

#[derive(Properties, PartialEq)]
pub struct SubjectLinkProps {
    pub subject: Subject,
    pub children: Html,
}

/// A link within the standings, which keeps their dates and points.
#[component]
pub fn SubjectLink(SubjectLinkProps { subject, children }: &SubjectLinkProps) -> Html {
    let link = BowlingRoute::Standings(use_context::<LeagueTerms>(), subject.clone()).link();
    let href = use_navigator().href(link);
    html!(<a {href}>{ children.clone() }</a>)
}
