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
mod import;
mod keypad;
mod lane;
mod match_table;
mod odds_page;
mod picture;
mod pin_deck;
mod prompt;
mod scorecard;
mod scorekeeper_page;
mod setup_field;
mod stamp;
mod starts;
mod statistics;
mod team_totals;
mod teams_form;
mod text_entry;
mod total;
mod tv_page;
mod unread_line;
mod use_keys;
mod use_lasting_storage;
mod use_scorer;
mod use_timed;
mod winner_badge;
mod wording;

use history_page::HistoryPage;
use import::ImportPage;
use lane::LanePage;
use odds_page::OddsPage;
use scorekeeper_page::ScorekeeperPage;
use tv_page::TvPage;
use yew::prelude::*;

use super::link::BowlingRoute;
use super::model::{ClosedCards, LaneGame, Scorer};
use crate::components::{Game, GameSummary, SavedModel, Screen};
use crate::text::Language;

pub const GAME: Game = Game {
    name: "bowling",
    summary,
    models: &[
        SavedModel::of::<Scorer>(|language| language.bowling.title),
        SavedModel::of::<LaneGame>(|language| language.lane.title),
        SavedModel::of::<ClosedCards>(|language| language.bowling.history_title),
    ],
    open: |link| Screen::open(link, page),
    starts: starts::starts,
};

fn summary(language: &Language) -> GameSummary {
    let text = &language.bowling;
    GameSummary { title: text.title, short_title: text.title, blurb: text.blurb }
}

fn page(route: BowlingRoute) -> Html {
    match route {
        BowlingRoute::Scorekeeper(link) => html!(<ScorekeeperPage {link} />),
        BowlingRoute::Lane => html!(<LanePage plays_again=false />),
        BowlingRoute::LaneAgain => html!(<LanePage plays_again=true />),
        BowlingRoute::Tv => html!(<TvPage />),
        BowlingRoute::History => html!(<HistoryPage />),
        BowlingRoute::Import => html!(<ImportPage />),
        BowlingRoute::Odds(score) => html!(<OddsPage {score} />),
    }
}
