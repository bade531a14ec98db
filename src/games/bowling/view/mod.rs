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
mod stamp;
mod statistics;
mod team_totals;
mod teams_form;
mod text_entry;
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
use super::model::{BowlerId, Card, ClosedCards, LaneGame, Scorer};
use crate::components::hooks::Text;
use crate::components::{Game, GameSummary, SavedModel, Screen, Start};
use crate::state::link::Route;
use crate::state::{Model, Store};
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
    starts,
};

fn summary(language: &Language) -> GameSummary {
    let text = &language.bowling;
    GameSummary { title: text.title, short_title: text.title, blurb: text.blurb }
}

fn page(route: BowlingRoute) -> Html {
    match route {
        BowlingRoute::Scorekeeper(link) => html!(<ScorekeeperPage {link} />),
        BowlingRoute::Lane => html!(<LanePage />),
        BowlingRoute::Tv => html!(<TvPage />),
        BowlingRoute::History => html!(<HistoryPage />),
        BowlingRoute::Import => html!(<ImportPage />),
        BowlingRoute::Odds(score) => html!(<OddsPage {score} />),
    }
}

fn starts(store: &Store, text: &Text) -> Vec<Start> {
    let (lane, scorer) = (store.get::<LaneGame>(), store.get::<Scorer>());
    let on_lane = lane.next_ball().filter(|_| lane.is_in_progress()).map(|ball| ball.bowler);
    let scored = scorer.turn().filter(|_| scorer.is_in_progress()).map(|line| line.id);
    let start = |route: BowlingRoute, label, card: &Card, up: Option<BowlerId>| {
        let standing = up.and_then(|id| card.line(id)).map(|(index, line)| {
            let name = text.bowling.name(line.name(), index);
            text.bowling.standing(line.game().lane().frame() + 1, &name, line.game().total())
        });
        Start { link: route.link(), label, about: None, standing }
    };
    vec![
        start(BowlingRoute::Lane, text.lane.bowl, lane.card(), on_lane),
        start(BowlingRoute::Scorekeeper(None), text.bowling.keep_score, scorer.card(), scored),
    ]
}
