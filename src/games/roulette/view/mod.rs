//! The pages of roulette, and their components.

mod announcement;
mod betting_grid;
mod cell;
mod chip;
mod geometry;
mod new_sitting;
mod odds_page;
mod plan_controls;
mod position_form;
mod rack;
mod records;
mod shortcuts;
mod simulated_sittings;
mod spot;
mod summary;
mod table_page;
mod totals;
mod use_table;
mod wheel;
mod wording;

use odds_page::OddsPage;
use table_page::TablePage;
use yew::prelude::*;

use super::link::RouletteRoute;
use super::model::Ledger;
use crate::components::hooks::Text;
use crate::components::{Game, GameSummary, SavedModel, Screen, Start};
use crate::state::{Model, Store};
use crate::text::Language;

pub const GAME: Game = Game {
    name: "roulette",
    summary,
    models: &[SavedModel::of::<Ledger>(|language| language.roulette.title)],
    open: |link| Screen::open(link, page),
    starts: |store, text| Start::only(GAME.name, text, standing(store, text)),
};

fn summary(language: &Language) -> GameSummary {
    let text = &language.roulette;
    GameSummary { title: text.title, short_title: text.title, blurb: text.blurb }
}

fn page(route: RouletteRoute) -> Html {
    match route {
        RouletteRoute::Table => html!(<TablePage />),
        RouletteRoute::Odds(plan, params) => html!(<OddsPage {plan} {params} />),
    }
}

fn standing(store: &Store, text: &Text) -> Option<String> {
    let ledger = store.get::<Ledger>();
    ledger.is_in_progress().then(|| text.roulette.standing(&text.format.money(ledger.sitting().balance())))
}
