use std::rc::Rc;

use yew::prelude::*;

use super::history_item::HistoryItem;
use super::statistics::Statistics;
use super::use_scorer::{ScorerHandle, use_scorer};
use super::use_timed::use_timed;
use crate::components::hooks::{
    Submission, Text, use_backup_download, use_model, use_navigator, use_store, use_text,
};
use crate::components::{
    BackupAdvice, Button, CsvButton, Icon, LabelledFigure, Page, Pager, Panel, RefusalAlert, Rows, TableData,
    Value, use_pages,
};
use crate::games::bowling::link::BowlingRoute;
use crate::games::bowling::model::{Action, ClosedCards, History, Kind, LaneGame, Refusal, lane, level_code};
use crate::state::link::Route;
use crate::state::settings::Settings;

#[component]
pub fn HistoryPage() -> Html {
    let (text, navigator, download_backup) = (use_text(), use_navigator(), use_backup_download());
    let ScorerHandle { store, submit, .. } = use_scorer(&None);
    let (closed, lane) = (use_model::<ClosedCards>(), use_store::<LaneGame>(None));
    let submit_to_lane = use_timed(&lane.submit);
    let history = use_memo((closed, store.state.clone(), lane.state.clone()), |(closed, scorer, lane)| {
        History::of(closed, scorer, lane)
    });
    let last_backup = use_model::<Settings>().last_backup;
    let pages = use_pages(history.cards().len(), false);
    let newest_first = history.cards().iter().rev().skip(pages.items.start).take(pages.items.len());
    let scorekeeper = || BowlingRoute::Scorekeeper(None).link();

    // A card belongs to the page on which it was bowled.
    let owners = (submit, submit_to_lane);
    let on_delete = use_callback(owners.clone(), |(id, kind), (scorer, lane)| match kind {
        Kind::Lane => lane.emit(Submission::new(lane::Action::Delete(id), || ())),
        _ => scorer.emit(Submission::new(Action::Delete(id), || ())),
    });
    let on_reopen = use_callback((owners, navigator), move |(id, kind), ((scorer, lane), navigator)| {
        let navigator = navigator.clone();
        match kind {
            Kind::Lane => lane.emit(Submission::new(lane::Action::Reopen(id), move || {
                navigator.visit(BowlingRoute::Lane.link())
            })),
            _ => scorer.emit(Submission::new(Action::Reopen(id), move || navigator.visit(scorekeeper()))),
        }
    });
    let links = vec![
        (BowlingRoute::Lane.link(), text.lane.bowl),
        (scorekeeper(), text.bowling.keep_score),
        (BowlingRoute::Import.link(), text.import.link),
    ];
    html! {
        <Page title={text.bowling.history_title} {links}>
            <p class="facts history-count">
                <LabelledFigure
                    name="games"
                    label={text.bowling.finished_games}
                    value={Value::count(history.finished_games().count())}
                />
            </p>
            if history.cards().is_empty() {
                <div class="panel empty">
                    <Icon name="art-bowling" />
                    <p>{ text.bowling.history_empty }</p>
                </div>
            } else {
                <div class="columns">
                    <Statistics history={&history} />
                    <Panel title={text.bowling.cards}>
                        <RefusalAlert<Refusal> refusal={store.refusal().or(lane.refusal())} />
                        <ul class="history-list">
                            for card in newest_first {
                                <HistoryItem
                                    key={card.id.0}
                                    {card}
                                    is_open={[store.state.card().id, lane.state.card().id].contains(&card.id)}
                                    on_reopen={&on_reopen}
                                    on_delete={&on_delete}
                                />
                            }
                        </ul>
                        <div class="row">
                            <Pager {pages} />
                            <CsvButton data={all_games(&text, &history)} />
                        </div>
                        <BackupAdvice {last_backup} has_history=true />
                        <div class="row">
                            <Button
                                action="backup"
                                icon="download"
                                label={text.common.download_backup}
                                on_press={download_backup}
                            />
                        </div>
                    </Panel>
                </div>
            }
        </Page>
    }
}

/// A row for each bowler who has bowled, of each card. The import page reads it back.
fn all_games(text: &Text, history: &Rc<History>) -> TableData {
    let (bowling, import) = (&text.language.bowling, &text.language.import);
    let places = history.cards().iter().enumerate().flat_map(|(place, card)| {
        (0..card.lines().len()).filter(|&line| card.lines()[line].has_bowled()).map(move |line| (place, line))
    });
    let (places, history) = (places.collect::<Vec<_>>(), history.clone());
    let rows = Rows::on_demand(places.len(), move |index| {
        let (place, line) = places[index];
        let card = &history.cards()[place];
        let line = &card.lines()[line];
        vec![
            Value::Date(card.date),
            Value::Text(line.name().as_str().into()),
            Value::Text(line.game().to_string()),
            Value::whole(line.total()),
            Value::Text(if line.is_finished() { bowling.finished } else { bowling.unfinished }.into()),
            Value::Text(card.kind().code().into()),
            Value::Text(line.team.as_str().into()),
            card.handicap(line).map_or(Value::Unknown, Value::whole),
            Value::count(place + 1),
            line.computer.map_or(Value::Unknown, |level| Value::Text(level_code(level).into())),
        ]
    });
    let columns = [
        bowling.date,
        bowling.bowler,
        bowling.marks,
        bowling.score,
        bowling.state,
        bowling.format,
        bowling.team,
        bowling.handicap_name,
        import.card,
        import.computer,
    ];
    TableData::new(bowling.history_title, &columns, rows)
}
