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
use play::{ChancesToggle, GamePage, story};
use yew::prelude::*;

use super::link::{GameLink, SnakesRoute};
use super::model::{Drawing, Match, Preferences, QuickStart};
use crate::components::hooks::Text;
use crate::components::{BackupPart, Game, GameSummary, SavedModel, Screen, Start, Starts};
use crate::state::link::Route;
use crate::state::{Model, Store};
use crate::text::Language;

pub const GAME: Game = Game {
    name: "snakes",
    summary,
    models: &[
        SavedModel::of::<Match>(|language| language.snakes.title),
        SavedModel::of::<Drawing>(|language| language.snakes.own_board),
        SavedModel::of::<Preferences>(|language| language.common.settings),
    ],
    upgrade: None,
    open: |link| Screen::open(link, page),
    starts,
    preferences: Some(|| html!(<ChancesToggle />)),
    backup: &[
        BackupPart::Replaced(|language| language.snakes.backups_game),
        BackupPart::Replaced(|language| language.snakes.backups_board),
    ],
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

fn starts(store: &Store, text: &Text) -> Starts {
    let saved = store.get::<Match>();
    let (link, label, standing) = match saved.game().leaders().last().filter(|_| saved.is_in_progress()) {
        Some(leader) => {
            let (name, square) = (text.snakes.name(saved.setup(), leader), saved.game().positions()[leader]);
            (None, text.common.resume, Some(text.snakes.standing(saved.game().round(), &name, square)))
        }
        None if saved.is_over() => {
            let same_game = GameLink::Custom(saved.setup().rules);
            (Some(same_game), text.common.play_again, story::outcome(text, &saved))
        }
        None => (None, text.common.play, None),
    };
    let quick = QuickStart::ALL.map(|start| {
        let link = SnakesRoute::Game(Some(GameLink::Quick(start))).link();
        Start::new(link, text.snakes.quick_start_name(start), None).with_icon(start.code())
    });
    Starts { main: Start::new(SnakesRoute::Game(link).link(), label, standing), others: quick.into() }
}
