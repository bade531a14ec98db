//! The pages of roulette, and their components.

mod bet_kinds;
mod odds;
mod plan_controls;
mod play;
mod systems;
mod wording;

use odds::OddsPage;
use play::TablePage;
use recreo::roulette::casino::Table;
use systems::SystemsPage;
use yew::prelude::*;

use super::link::RouletteRoute;
use super::model::Ledger;
use crate::components::hooks::Text;
use crate::components::{Game, GameSummary, SavedModel, Screen, Start};
use crate::state::link::Route;
use crate::state::{Model, Store};
use crate::text::Language;

pub const GAME: Game = Game {
    name: "roulette",
    summary,
    models: &[SavedModel::of::<Ledger>(|language| language.roulette.title)],
    open: |link| Screen::open(link, page),
    starts,
};

fn summary(language: &Language) -> GameSummary {
    let text = &language.roulette;
    GameSummary { title: text.title, short_title: text.title, blurb: text.blurb }
}

fn page(route: RouletteRoute) -> Html {
    match route {
        RouletteRoute::Table(linked) => html!(<TablePage {linked} />),
        RouletteRoute::Odds(plan, params) => html!(<OddsPage {plan} {params} />),
        RouletteRoute::Systems(comparison, charted) => html!(<SystemsPage {comparison} {charted} />),
    }
}

fn starts(store: &Store, text: &Text) -> Vec<Start> {
    let tables = Table::ALL.iter().map(|&table| Start {
        link: RouletteRoute::Table(Some(table)).link(),
        label: text.roulette.table_name(table),
        about: Some(wording::house_keeps(text, table)),
        standing: None,
    });
    Start::only(GAME.name, text, standing(store, text)).into_iter().chain(tables).collect()
}

fn standing(store: &Store, text: &Text) -> Option<String> {
    let ledger = store.get::<Ledger>();
    ledger.is_in_progress().then(|| text.roulette.standing(&text.format.money(ledger.sitting().balance())))
}
