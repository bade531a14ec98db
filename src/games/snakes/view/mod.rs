//! The pages of snakes and ladders, and their components.

mod board;
mod editor;
mod jump_list;
mod odds;
mod play;
mod rules_choices;
mod tabs;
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
    entrance: |_| SnakesRoute::Game(None).link(),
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
    let (link, label, standing) = if saved.is_in_progress() {
        (None, text.common.resume, Some(standing(text, &saved)))
    } else if saved.is_over() {
        (Some(GameLink::Custom(saved.setup().rules)), text.common.play_again, story::outcome(text, &saved))
    } else {
        (None, text.common.play, None)
    };
    let quick = QuickStart::ALL.map(|start| {
        let link = SnakesRoute::Game(Some(GameLink::Quick(start))).link();
        Start::new(link, text.snakes.quick_start_name(start), None).with_icon(start.code())
    });
    Starts { main: Start::new(SnakesRoute::Game(link).link(), label, standing), others: quick.into() }
}

/// Who is in front, and where.
fn standing(text: &Text, saved: &Match) -> String {
    let leaders: Vec<_> = saved.game().leaders().collect();
    match (&leaders[..], saved.game().positions()[leaders[0]]) {
        (_, 0) => text.snakes.all_at_start.into(),
        (&[leader], square) => text.snakes.leads_on(&text.snakes.name(saved.setup(), leader), square),
        (_, square) => text.snakes.level_on(square),
    }
}
