//! The pages of snakes and ladders, and their components.

use yew::prelude::*;

use super::link::SnakesRoute;
use super::model::{Match, OwnBoard};
use crate::components::hooks::Text;
use crate::components::{Game, GameSummary, SavedModel, Screen};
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
    standing,
};

fn summary(language: &Language) -> GameSummary {
    let text = &language.snakes;
    GameSummary { title: text.title, short_title: text.short_title, blurb: text.blurb }
}

fn page(_: SnakesRoute) -> Html {
    html!(<crate::old::Root />)
}

fn standing(store: &Store, text: &Text) -> Option<String> {
    let saved = Some(store.get::<Match>()).filter(|saved| saved.is_under_way())?;
    let (leader, square) = saved.leader()?;
    Some(text.snakes.standing(saved.game().round(), &text.snakes.name(saved.setup(), leader), square))
}
