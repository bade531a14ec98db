//! The pages of roulette, and their components.

use yew::prelude::*;

use super::link::RouletteRoute;
use super::model::Ledger;
use crate::components::hooks::Text;
use crate::components::{Game, GameSummary, SavedModel, Screen};
use crate::state::{Model, Store};
use crate::text::Language;

pub const GAME: Game = Game {
    name: "roulette",
    summary,
    models: &[SavedModel::of::<Ledger>(|language| language.roulette.title)],
    open: |link| Screen::open(link, page),
    standing,
};

fn summary(language: &Language) -> GameSummary {
    let text = &language.roulette;
    GameSummary { title: text.title, short_title: text.title, blurb: text.blurb }
}

fn page(_: RouletteRoute) -> Html {
    html!(<crate::old::Root />)
}

fn standing(store: &Store, text: &Text) -> Option<String> {
    let ledger = store.get::<Ledger>();
    ledger.is_in_progress().then(|| text.roulette.standing(&text.format.money(ledger.sitting().balance())))
}
