//! The pages of bowling, and their components.

mod ball_entry;
mod bowler_card;
mod bowler_record;
mod bowler_row;
mod bowlers_dialog;
mod card_commands;
mod frame;
mod frame_drawing;
mod frame_layout;
mod handicap_form;
mod history_item;
mod history_page;
mod keypad;
mod match_table;
mod odds_page;
mod picture;
mod pin_deck;
mod prompt;
mod scorecard;
mod scorekeeper_page;
mod stamp;
mod statistics;
mod team_totals;
mod teams_form;
mod text_entry;
mod tv_page;
mod use_keys;
mod use_scorer;
mod winner_badge;
mod wording;

use history_page::HistoryPage;
use odds_page::OddsPage;
use scorekeeper_page::ScorekeeperPage;
use tv_page::TvPage;
use yew::prelude::*;

use super::link::BowlingRoute;
use super::model::{ClosedCards, Scorer};
use crate::components::hooks::Text;
use crate::components::{Game, GameSummary, SavedModel, Screen};
use crate::state::{Model, Store};
use crate::text::Language;

pub const GAME: Game = Game {
    name: "bowling",
    summary,
    models: &[
        SavedModel::of::<Scorer>(|language| language.bowling.title),
        SavedModel::of::<ClosedCards>(|language| language.bowling.history_title),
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
        BowlingRoute::Scorekeeper(link) => html!(<ScorekeeperPage {link} />),
        BowlingRoute::Tv => html!(<TvPage />),
        BowlingRoute::History => html!(<HistoryPage />),
        BowlingRoute::Odds(score) => html!(<OddsPage {score} />),
    }
}

fn standing(store: &Store, text: &Text) -> Option<String> {
    let scorer = Some(store.get::<Scorer>()).filter(|scorer| scorer.is_in_progress())?;
    let (index, line) = scorer.card().line(scorer.turn()?.id)?;
    let name = text.bowling.name(line.name(), index);
    Some(text.bowling.standing(line.game().lane().frame() + 1, &name, line.game().total()))
}
