//! The pages of bowling, and their components.

mod ball_entry;
mod bowler_card;
mod bowler_row;
mod bowlers_dialog;
mod card_commands;
mod filed_card;
mod frame;
mod frame_layout;
mod handicap_form;
mod history_page;
mod keypad;
mod odds_page;
mod pin_deck;
mod prompt;
mod scorecard;
mod scorekeeper_page;
mod statistics;
mod text_entry;
mod use_keys;
mod use_scorer;

use history_page::HistoryPage;
use odds_page::OddsPage;
use scorekeeper_page::ScorekeeperPage;
use yew::prelude::*;

use super::link::BowlingRoute;
use super::model::{History, Scorer};
use crate::components::hooks::Text;
use crate::components::{Game, GameSummary, SavedModel, Screen};
use crate::state::{Model, Store};
use crate::text::Language;

pub const GAME: Game = Game {
    name: "bowling",
    summary,
    models: &[
        SavedModel::of::<Scorer>(|language| language.bowling.title),
        SavedModel::of::<History>(|language| language.bowling.history_title),
    ],
    open: |link| Screen::open(link, page),
    standing,
};

fn summary(language: &Language) -> GameSummary {
    let text = &language.bowling;
    GameSummary { title: text.title, short_title: text.title, blurb: text.blurb }
}

fn page(route: BowlingRoute) -> Html {
    match route {
        BowlingRoute::Scorekeeper(line) => html!(<ScorekeeperPage {line} />),
        BowlingRoute::History => html!(<HistoryPage />),
        BowlingRoute::Odds(score) => html!(<OddsPage {score} />),
    }
}

fn standing(store: &Store, text: &Text) -> Option<String> {
    let scorer = Some(store.get::<Scorer>()).filter(|scorer| scorer.is_in_progress())?;
    let (index, bowler) = scorer.bowler(scorer.turn()?)?;
    let name = text.bowling.name(&bowler.name, index);
    Some(text.bowling.standing(bowler.game.lane().frame() + 1, &name, bowler.game.total()))
}
