//! The ways from one table to another. They are links, so that looking at a table loses no sitting.

use recreo::roulette::casino::Table;
use yew::prelude::*;

use crate::components::Notice;
use crate::components::hooks::{use_navigator, use_text};
use crate::games::roulette::link::RouletteRoute;
use crate::games::roulette::view::wording::house_keeps;
use crate::state::link::Route;

#[derive(Properties, PartialEq)]
pub struct TableLinksProps {
    pub current: Table,
}

#[component]
pub fn TableLinks(&TableLinksProps { current }: &TableLinksProps) -> Html {
    let (text, navigator) = (use_text(), use_navigator());
    html! {
        <nav class="table-links" aria-label={text.roulette.tables}>
            for &table in Table::ALL {
                <a
                    href={navigator.href(RouletteRoute::Table(Some(table)).link())}
                    aria-current={(table == current).then_some("true")}
                >
                    <b>{ text.roulette.table_name(table) }</b>
                    { " " }
                    <small>{ house_keeps(&text, table) }</small>
                </a>
            }
        </nav>
    }
}

#[derive(Properties, PartialEq)]
pub struct OtherSittingProps {
    pub table: Table,
}

/// Says that a sitting is saved behind the new one.
#[component]
pub fn OtherSitting(&OtherSittingProps { table }: &OtherSittingProps) -> Html {
    let (text, navigator) = (&use_text().language.roulette, use_navigator());
    html! {
        <Notice message={text.other_sitting(text.table_name(table))}>
            <a href={navigator.href(RouletteRoute::Table(None).link())}>{ text.back_to_sitting }</a>
        </Notice>
    }
}
