//! The pages of snakes and ladders, and their components.

mod board;
mod editor;
mod jump_list;
mod odds;
mod play;
mod rules_choices;
mod token;

use editor::EditorPage;
use odds::OddsPage;
use play::GamePage;
use yew::prelude::*;

use super::link::{GameLink, SnakesRoute};
use super::model::{Match, OwnBoard, QuickStart};
use crate::components::hooks::Text;
use crate::components::{Game, GameSummary, SavedModel, Screen, Start};
use crate::state::link::Route;
use crate::state::{Model, Store};
use crate::text::Language;

pub const GAME: Game = Game {
    name: "snakes",
    summary,
    models: &[
        SavedModel::of::<Match>(|language| language.snakes.title),
        SavedModel::of::<OwnBoard>(|language| language.snakes.own_board),
    ],
    open: |link| Screen::open(link, page),
    starts,
};

fn summary(language: &Language) -> GameSummary {
    let text = &language.snakes;
    GameSummary { title: text.title, short_title: text.short_title, blurb: text.blurb }
}

fn page(route: SnakesRoute) -> Html {
    match route {
        SnakesRoute::Game(link) => html!(<GamePage {link} />),
        SnakesRoute::Editor(params) => html!(<EditorPage {params} />),
        SnakesRoute::Odds(rules, params) => html!(<OddsPage {rules} {params} />),
    }
}

fn starts(store: &Store, text: &Text) -> Vec<Start> {
    let quick = QuickStart::ALL.map(|start| Start {
        link: SnakesRoute::Game(Some(GameLink::Quick(start))).link(),
        label: text.snakes.quick_start_name(start),
        about: None,
        standing: None,
    });
    Start::only(GAME.name, text, standing(store, text)).into_iter().chain(quick).collect()
}

fn standing(store: &Store, text: &Text) -> Option<String> {
    let saved = Some(store.get::<Match>()).filter(|saved| saved.is_in_progress())?;
    let (leader, square) = saved.leader()?;
    Some(text.snakes.standing(saved.game().round(), &text.snakes.name(saved.setup(), leader), square))
}
