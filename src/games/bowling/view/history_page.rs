use yew::prelude::*;

use super::filed_card::FiledCardItem;
use super::statistics::Statistics;
use crate::browser::clock;
use crate::components::hooks::{
    Submission, Text, use_backup_download, use_model, use_navigator, use_store, use_text,
};
use crate::components::{
    BackupAdvice, Button, CsvButton, Icon, Page, Pager, Panel, RefusalAlert, Rows, TableData, Value,
    use_pages,
};
use crate::games::bowling::link::BowlingRoute;
use crate::games::bowling::model::{Action, History, HistoryAction, Refusal, Scorer, TimedAction};
use crate::state::link::Route;
use crate::state::settings::Settings;

#[component]
pub fn HistoryPage() -> Html {
    let (text, navigator, download_backup) = (use_text(), use_navigator(), use_backup_download());
    let (history, scorer) = (use_store::<History>(None), use_store::<Scorer>(None));
    let last_backup = use_model::<Settings>().last_backup;
    let pages = use_pages(history.state.cards().len(), false);
    let newest_first = history.state.cards().rev().skip(pages.items.start).take(pages.items.len());
    let scorekeeper = || BowlingRoute::Scorekeeper(None).link();

    let on_delete =
        use_callback(history.send.clone(), |started, send| send.emit(HistoryAction::Delete(started)));
    let on_reopen = use_callback((scorer.submit.clone(), navigator), move |started, (submit, navigator)| {
        let (action, navigator) =
            (TimedAction { action: Action::Reopen(started), now: clock::now() }, navigator.clone());
        submit.emit(Submission::new(action, move || navigator.visit(scorekeeper())));
    });
    html! {
        <Page title={text.bowling.history_title} links={vec![(scorekeeper(), text.common.play)]}>
            if history.state.is_empty() {
                <div class="panel empty">
                    <Icon name="art-bowling" />
                    <p>{ text.bowling.history_empty }</p>
                </div>
            } else {
                <div class="columns">
                    <Statistics history={&history.state} />
                    <Panel title={text.bowling.cards}>
                        <RefusalAlert<Refusal> refusal={scorer.refusal()} />
                        <ul class="filed">
                            for filed in newest_first {
                                <FiledCardItem
                                    key={filed.started}
                                    {filed}
                                    would_lose_progress={scorer.would_lose_progress()}
                                    on_reopen={&on_reopen}
                                    on_delete={&on_delete}
                                />
                            }
                        </ul>
                        <div class="row">
                            <Pager {pages} />
                            <CsvButton data={all_games(&text, &history.state)} />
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

/// A row for each bowler of each card.
fn all_games(text: &Text, history: &History) -> TableData {
    let text = &text.bowling;
    let lines =
        history.cards().flat_map(|filed| (0..filed.card.bowlers().len()).map(|line| (filed.clone(), line)));
    let lines: Vec<_> = lines.collect();
    let rows = Rows::on_demand(lines.len(), move |index| {
        let (filed, line) = &lines[index];
        let bowler = &filed.card.bowlers()[*line];
        let (name, marks) = (Value::Text(bowler.name.as_str().into()), Value::Text(bowler.game.to_string()));
        vec![Value::Date(filed.started), name, marks, Value::whole(bowler.game.total())]
    });
    TableData::new(text.history_title, &[text.date, text.bowler, text.marks, text.score], rows)
}
