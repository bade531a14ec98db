//! The pages of snakes and ladders, and their components.

mod artwork;
mod board;
mod board_presets;
mod chances;
mod editor_page;
mod game_commands;
mod game_page;
mod geometry;
mod heat_map;
mod jump_list;
mod moves_table;
mod narration;
mod new_game_dialog;
mod odds_page;
mod overlay;
mod players;
mod roll_button;
mod rules_choices;
mod shapes;
mod simulated_games;
mod square_buttons;
mod strips;
mod token;
mod typed_rolls;
mod use_autoplay;
mod use_scene;

use editor_page::EditorPage;
use game_page::GamePage;
use odds_page::OddsPage;
use yew::prelude::*;

use super::link::SnakesRoute;
use super::model::{Match, OwnBoard};
use crate::components::hooks::Text;
use crate::components::{Game, GameSummary, SavedModel, Screen, Start};
use crate::state::Store;
use crate::text::Language;

pub const GAME: Game = Game {
    name: "snakes",
    summary,
    models: &[
        SavedModel::of::<Match>(|language| language.snakes.title),
        SavedModel::of::<OwnBoard>(|language| language.snakes.own_board),
    ],
    open: |link| Screen::open(link, page),
    starts: |store, text| Start::only(GAME.name, text, standing(store, text)),
};

fn summary(language: &Language) -> GameSummary {
    let text = &language.snakes;
    GameSummary { title: text.title, short_title: text.short_title, blurb: text.blurb }
}

fn page(route: SnakesRoute) -> Html {
    match route {
        SnakesRoute::Game(linked) => html!(<GamePage {linked} />),
        SnakesRoute::Editor => html!(<EditorPage />),
        SnakesRoute::Odds(rules, params) => html!(<OddsPage {rules} {params} />),
    }
}

fn standing(store: &Store, text: &Text) -> Option<String> {
    let saved = Some(store.get::<Match>()).filter(|saved| saved.is_under_way())?;
    let (leader, square) = saved.leader()?;
    Some(text.snakes.standing(saved.game().round(), &text.snakes.name(saved.setup(), leader), square))
}
