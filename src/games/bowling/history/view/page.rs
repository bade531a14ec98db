use yew::prelude::*;

use super::csv::all_games;
use super::night::{CardCommand, Night};
use super::pairs::Pairs;
use super::statistics::Statistics;
use crate::components::hooks::{
    Submission, use_backup_download, use_model, use_navigator, use_send, use_stable_callback, use_store,
    use_text, use_value,
};
use crate::components::{
    BackupAdvice, Button, CsvButton, Icon, LabelledFigure, Page, Pager, Panel, RefusalAlert, Value,
    use_confirm, use_pages,
};
use crate::games::bowling::card::view::{DetailsDialog, use_action_context, wording};
use crate::games::bowling::card::{Refusal, SeriesCard};
use crate::games::bowling::history::{Action, HistoryEdits, finished_scores, nights};
use crate::games::bowling::import::view::LastImportNotice;
use crate::games::bowling::lane::{self, LaneState};
use crate::games::bowling::link::BowlingRoute;
use crate::games::bowling::records::{History, Pair, Place};
use crate::games::bowling::scorekeeper::{self, Scorekeeper};
use crate::state::link::Route;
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
    let links = vec![
        (BowlingRoute::Lane(None).link(), text.lane.bowl),
        (BowlingRoute::Scorekeeper(None).link(), text.bowling.keep_score),
        (BowlingRoute::Import.link(), text.import.link),
    ];
    let (games, pins) =
        finished_scores(&cards).fold((0, 0), |(games, pins), score| (games + 1, pins + u64::from(score)));
    html! {
        <Page title={text.bowling.history_title} {links}>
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
                    <Statistics cards={&cards} edits={&edits.state} refusal={edits.refusal_of(|it| matches!(it.action, Action::Rename(..)))} on_submit={&submit} />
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

/// The cards that are open, a callback that opens another on the page where it was bowled, and why that was
/// last refused. It asks before it takes the place of a game in progress.
#[hook]
fn use_opening(history: &History) -> ([Option<Place>; 2], Callback<SeriesCard>, Option<Refusal>) {
    let (text, navigator, confirm) = (use_text(), use_navigator(), use_confirm());
    let (keeper, lane) = (use_store::<Scorekeeper>(), use_store::<LaneState>());
    let (to_keeper, to_lane) = (use_action_context(&keeper.submit), use_action_context(&lane.submit));
    let (scoring, game) = (keeper.state.saved(history), lane.state.game(history));
    let open = [Place::of(&scoring.card), Place::of(&game.card)];
    let on_open = use_stable_callback(move |card: SeriesCard| {
        let Some(place) = Place::of(&card) else { return };
        let (is_on_lane, navigator, to_keeper, to_lane) =
            (card.record.lane.is_some(), navigator.clone(), to_keeper.clone(), to_lane.clone());
        let go = Callback::from(move |()| {
            let navigator = navigator.clone();
            if is_on_lane {
                to_lane.emit(Submission::new(lane::Action::Open(place), move || {
                    navigator.visit(BowlingRoute::Lane(None).link())
                }));
            } else {
                let visit = move || navigator.visit(BowlingRoute::Scorekeeper(None).link());
                to_keeper.emit(Submission::new(scorekeeper::Action::Open(place), visit));
            }
        });
        let displaced = if is_on_lane { &game.card } else { &scoring.card };
        let is_in_play =
            !displaced.card().is_blank() && !displaced.card().is_decided() && !open.contains(&Some(place));
        let warning = is_in_play.then(|| wording::leaving_warning(&text, displaced.id.is_some()));
        confirm.guard(text.bowling.reopen, warning, go).emit(());
    });
    (open, on_open, keeper.refusal().or(lane.refusal()))
}
