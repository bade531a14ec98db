//! What bowling hands to the shell: its pages, its saves and its card on the home page.

mod odds_page;
mod starts;
mod tabs;

use odds_page::OddsPage;
pub use tabs::tabs;
use yew::prelude::*;

use super::history::HistoryEdits;
use super::history::view::HistoryPage;
use super::import::Imports;
use super::import::view::ImportPage;
use super::lane::view::{DailyPage, LanePage};
use super::lane::{DailySpares, LaneState};
use super::last_stage::LastStage;
use super::link::BowlingRoute;
use super::records::{History, MAX_GAMES};
use super::scorekeeper::view::{DraftApplier, ScorekeeperPage, TvPage};
use super::scorekeeper::{Preferences, Scorekeeper};
use super::standings::LeagueTerms;
use super::standings::view::StandingsPage;
use super::upgrade::UPGRADE;
use crate::components::hooks::{
    use_shared_store, use_stable_callback, use_store, use_text, use_window_event,
};
use crate::components::{BackupPart, Game, GameSummary, MergedPart, SavedModel, Screen, Toggle};
use crate::state::link::Route;
use crate::text::Language;

pub const GAME: Game = Game {
    name: "bowling",
    summary,
    // The series come first, so that they are written before whatever points to them.
    models: &[
        SavedModel::collection::<History>(|language| language.bowling.history_title),
        SavedModel::of::<Scorekeeper>(|language| language.bowling.title),
        SavedModel::of::<Preferences>(|language| language.common.settings),
        SavedModel::of::<LaneState>(|language| language.lane.title),
        SavedModel::of::<DailySpares>(|language| language.lane.daily),
        SavedModel::of::<HistoryEdits>(|language| language.bowling.history_title),
        SavedModel::of::<LeagueTerms>(|language| language.standings.title),
        SavedModel::of::<Imports>(|language| language.import.title),
        SavedModel::of::<LastStage>(|language| language.common.settings),
    ],
    upgrade: Some(UPGRADE),
    open: |link| Screen::open(link, page),
    entrance: |store| store.get::<LastStage>().route().link(),
    starts: starts::starts,
    preferences: Some(|| html!(<DeckToggle />)),
    backup: &[BackupPart::Merged(MergedPart {
        is_empty: |store| store.get::<History>().is_empty(),
        promise: |language| language.bowling.backup_adds,
        report: |text, report| text.bowling.restore_report(report, &*text.format),
        over_limit: |text| text.bowling.backup_over_limit(&text.format.whole(MAX_GAMES as u64)),
    })],
};

#[component]
fn DeckToggle() -> Html {
    let (label, preferences) = (use_text().bowling.uses_deck, use_store::<Preferences>());
    let chosen = *preferences.state;
    let on_change = preferences.send.reform(move |is_on| chosen.with_deck(is_on));
    html!(<Toggle name="deck" {label} is_on={chosen.uses_deck} {on_change} />)
}

fn summary(language: &Language) -> GameSummary {
    let text = &language.bowling;
    GameSummary { title: text.title, short_title: text.title, blurb: text.blurb }
}

fn page(route: BowlingRoute) -> Html {
    let stage = LastStage::of(&route);
    let page = match route {
        BowlingRoute::Scorekeeper(link) => html!(<ScorekeeperPage {link} />),
        BowlingRoute::Names => html!(<ScorekeeperPage asks_for_names=true />),
        BowlingRoute::Lane(start) => html!(<LanePage {start} />),
        BowlingRoute::Daily(date) => html!(<DailyPage {date} />),
        BowlingRoute::Tv => html!(<TvPage />),
        BowlingRoute::History => html!(<><DraftApplier /><HistoryPage /></>),
        BowlingRoute::Standings(terms, subject) => {
            html!(<><DraftApplier /><StandingsPage {terms} {subject} /></>)
        }
        BowlingRoute::Import => html!(<><DraftApplier /><ImportPage /></>),
        BowlingRoute::Odds(score) => html!(<OddsPage {score} />),
    };
    html!(<><StageRecorder {stage} />{ page }</>)
}

#[derive(Properties, PartialEq)]
struct StageRecorderProps {
    stage: Option<LastStage>,
}

/// Stores `stage` as the last one used when its page opens, and when the user comes back to its window.
#[component]
fn StageRecorder(&StageRecorderProps { stage }: &StageRecorderProps) -> Html {
    let store = use_shared_store();
    let record = use_stable_callback(move |()| {
        if let Some(stage) = stage.filter(|&stage| stage != *store.get()) {
            _ = store.dispatch::<LastStage>(stage);
        }
    });
    use_effect_with(record.clone(), |record| record.emit(()));
    use_window_event("focus", move |_: Event| record.emit(()));
    html!()
}
