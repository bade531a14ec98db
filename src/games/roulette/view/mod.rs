//! The pages of roulette, and their components.

mod bet_kinds;
mod odds;
mod plan_controls;
mod play;
mod systems;
mod table;
mod tabs;
mod wording;

use odds::OddsPage;
use play::TablePage;
use recreo::roulette::casino::Table;
use systems::SystemsPage;
use yew::prelude::*;

use super::link::{Charted, RouletteRoute};
use super::model::{Ledger, PlanForm, Preferences};
use crate::components::hooks::Text;
use crate::components::{BackupPart, Game, GameSummary, SavedModel, Screen, Start, Starts};
use crate::state::link::Route;
use crate::state::{Model, Store};
use crate::text::Language;

pub const GAME: Game = Game {
    name: "roulette",
    summary,
    models: &[
        SavedModel::of::<Ledger>(|language| language.roulette.title),
        SavedModel::of::<Preferences>(|language| language.common.settings),
    ],
    upgrade: None,
    open: |link| Screen::open(link, page),
    entrance: |_| RouletteRoute::Table(None).link(),
    starts,
    preferences: None,
    backup: &[BackupPart::LeftOut(|language| language.roulette.the_sitting)],
};

fn summary(language: &Language) -> GameSummary {
    let text = &language.roulette;
    GameSummary { title: text.title, short_title: text.title, blurb: text.blurb }
}

fn page(route: RouletteRoute) -> Html {
    match route {
        RouletteRoute::Table(linked) => html!(<TablePage {linked} />),
        RouletteRoute::Chips(chips) => {
            html!(<TablePage linked={chips.layout.table()} chips={chips.clone()} />)
        }
        RouletteRoute::Odds(plan, params) => html!(<OddsPage {plan} {params} />),
        RouletteRoute::Systems(comparison, charted, lowered) => {
            html!(<SystemsPage {comparison} {charted} {lowered} />)
        }
        RouletteRoute::RefusedSystems(refused) => {
            let comparison = PlanForm::default_comparison(refused.table);
            html!(<SystemsPage {comparison} charted={Charted::default()} {refused} />)
        }
    }
}

fn starts(store: &Store, text: &Text) -> Starts {
    let ledger = store.get::<Ledger>();
    let balance = text.format.money(ledger.sitting().balance());
    let (table, label, standing) = if ledger.is_in_progress() {
        (None, text.common.resume, Some(text.roulette.standing(&balance)))
    } else if ledger.is_open() {
        (None, text.common.play, None)
    } else {
        (Some(ledger.table()), text.common.play_again, Some(text.roulette.ended_with(&balance)))
    };
    let tables = Table::ALL.iter().map(|&table| {
        let (link, keeps) = (RouletteRoute::Table(Some(table)).link(), wording::house_keeps(text, table));
        Start::new(link, text.roulette.table_name(table), Some(keeps)).with_icon(table.code())
    });
    Starts { main: Start::new(RouletteRoute::Table(table).link(), label, standing), others: tables.collect() }
}
