use yew::prelude::*;

use super::csv::all_games;
use super::night::{CardCommand, Night};
use super::pairs::Pairs;
use super::statistics::Statistics;
use super::use_opening;
use crate::components::hooks::{
    Submission, use_backup_download, use_model, use_send, use_store, use_text, use_value,
};
use crate::components::{
    BackupAdvice, Button, CsvButton, Icon, LabelledFigure, Page, Pager, Panel, RefusalAlert, Value, use_pages,
};
use crate::games::bowling::card::Refusal;
use crate::games::bowling::card::view::{DetailsDialog, use_action_context};
use crate::games::bowling::history::{Action, HistoryEdits, finished_scores, nights};
use crate::games::bowling::import::view::LastImportNotice;
use crate::games::bowling::records::{History, Pair, Place};
use crate::games::bowling::view::tabs;
use crate::state::settings::Settings;

#[component]
pub fn HistoryPage() -> Html {
    let (text, download_backup, history) = (use_text(), use_backup_download(), use_model::<History>());
    let (edits, last_backup) = (use_store::<HistoryEdits>(), use_model::<Settings>().last_backup);
    let submit = use_action_context(&edits.submit);
    let send = use_send(&submit);
    let cards = use_memo(history.clone(), |history| history.counted_cards());
    let listed = use_memo(history.clone(), |history| (nights(history), Pair::all_in(history)));
    let (nights, pairs) = &*listed;
    let pages = use_pages(nights.len(), false, nights.first().map(|newest| newest.id));
    let (open, on_open, open_refusal) = use_opening(&history);

    let (detailed, set_detailed) = use_value(|| None::<Place>);
    let close = set_detailed.reform(|()| None);
    let on_command =
        use_callback((on_open, set_detailed, send.clone()), |(command, card), (open, detail, send)| {
            match command {
                CardCommand::Open => open.emit(card),
                CardCommand::Detail => detail.emit(Place::of(&card)),
                CardCommand::Delete => {
                    if let Some(place) = Place::of(&card) {
                        send.emit(Action::Delete(place));
                    }
                }
            }
        });
    let save = |place| {
        let on_accepted = close.clone();
        submit.reform(move |details| Submission {
            action: Action::Detail(place, details),
            on_accepted: on_accepted.clone(),
        })
    };
    let (games, pins) =
        finished_scores(&cards).fold((0, 0), |(games, pins), score| (games + 1, pins + u64::from(score)));
    html! {
        <Page title={text.bowling.history_title} tabs={tabs(&text, None)}>
            <p class="facts history-count">
                <LabelledFigure name="games" label={text.bowling.finished_games} value={Value::count(games)} />
                <LabelledFigure name="pins" label={text.import.pins} value={Value::Whole(pins)} />
            </p>
            <LastImportNotice />
            if !pairs.is_empty() {
                <Pairs pairs={pairs.clone()} on_action={send} />
            }
            if history.is_empty() {
                <div class="panel empty">
                    <Icon name="art-bowling" />
                    <p>{ text.bowling.history_empty }</p>
                </div>
            } else {
                <div class="columns history">
                    <Statistics cards={&cards} />
                    <Panel title={text.bowling.nights}>
                        <RefusalAlert<Refusal> refusal={open_refusal.or(edits.refusal_of(|it| matches!(it.action, Action::Delete(_))))} />
                        <ul class="history-list">
                            for first in &nights[pages.items.clone()] {
                                <Night key={first.id.unwrap_or_default()} first={first.clone()} {open} on_command={&on_command} />
                            }
                        </ul>
                        <div class="row">
                            <Pager {pages} />
                            <CsvButton data={all_games(&text, &cards)} />
                        </div>
                        <BackupAdvice {last_backup} has_history=true />
                        <div class="row">
                            <Button action="backup" icon="download" label={text.common.download_backup} on_press={download_backup} />
                        </div>
                    </Panel>
                </div>
            }
            if let Some((place, card)) = detailed.and_then(|place| Some((place, history.card(place)?))) {
                <DetailsDialog {card} refusal={edits.refusal_of(|it| matches!(it.action, Action::Detail(..)))} on_save={save(place)} on_close={&close} />
            }
        </Page>
    }
}
