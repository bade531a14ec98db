use std::rc::Rc;

use yew::prelude::*;

use super::desk::act;
use super::stats::use_statistics;
use crate::browser::page;
use crate::play::bowling::{Action, FiledCard, History, Scorer};
use crate::route::Route;
use crate::text::BowlingText;
use crate::ui::app::App;
use crate::ui::page::Page;
use crate::ui::settings::{backup_advice, download_backup};
use crate::ui::store::{Store, use_store};
use crate::ui::widgets::{Data, Value, button, csv_button, group, icon, panel, paragraph, row, use_pager};

#[component]
pub fn HistoryPage() -> Html {
    let store = use_store(|saves| &saves.bowling, None);
    let app = &store.app;
    let (t, history) = (BowlingText(app.lang), app.saves.history.get());
    let (page, pager) = use_pager(history.cards().len(), false);
    let statistics = use_statistics(app, &history);
    let content = if let Some(statistics) = statistics {
        let newest_first = history.cards().iter().rev().skip(page.start).take(page.len());
        let cards = panel(
            t.cards(),
            [
                store.refusals.at("history"),
                html!(<ul class="filed">{ for newest_first.map(|filed| card(&store, filed)) }</ul>),
                row([pager, csv_button(app, &games(app, &history))]),
                backup_advice(app),
                row([button("backup", app.text().download_backup())
                    .icon("download")
                    .on(download_backup(app))]),
            ],
        );
        group("columns", [statistics, cards])
    } else {
        group("panel empty", [icon("art-bowling"), paragraph("", t.history_empty())])
    };
    html!(<Page title={t.history_title()} links={vec![(Route::Bowling(None), app.text().play())]}>{ content }</Page>)
}

fn card(store: &Rc<Store<Scorer>>, filed: &Rc<FiledCard>) -> Html {
    let app = &store.app;
    let t = BowlingText(app.lang);
    let scores = filed
        .card
        .bowlers()
        .iter()
        .enumerate()
        .map(|(index, b)| format!("{} {}", t.name(&b.name, index), b.game.total()));
    let (date, scores) = (app.format.date(filed.started), scores.collect::<Vec<_>>().join(" · "));
    let label = format!("{date}, {scores}");

    let (opener, opened, scorekeeper) = (store.clone(), filed.clone(), app.href(&Route::Bowling(None)));
    let go = Callback::from(move |()| page::visit(&scorekeeper));
    let reopen = Callback::from(move |()| {
        act(&opener, "history", Action::Reopen(FiledCard::clone(&opened)), go.clone())
    });
    let reopen =
        app.guarded(t.reopen().into(), store.would_lose_progress().then(|| app.text().loses_game()), reopen);
    let (owner, started) = (app.clone(), filed.started);
    let delete = Callback::from(move |()| {
        let mut history = owner.saves.history.latest();
        history.delete(started);
        owner.saves.history.set(history);
        owner.commit();
    });
    let delete = app.guarded(t.delete().into(), Some(t.delete_warning()), delete);
    html! {
        <li>
            { group("", [paragraph("about", date), paragraph("scores", scores)]) }
            { button("reopen", t.reopen()).spoken(t.reopen_card(&label)).on(reopen) }
            { button("delete", t.delete_card(&label)).only_icon("close").on(delete) }
        </li>
    }
}

/// A row for each bowler of each card.
fn games(app: &App, history: &Rc<History>) -> Data {
    let t = BowlingText(app.lang);
    let lines = history
        .cards()
        .iter()
        .enumerate()
        .flat_map(|(card, filed)| (0..filed.card.bowlers().len()).map(move |line| (card, line)));
    let (lines, history): (Vec<_>, _) = (lines.collect(), history.clone());
    let columns = [t.date(), t.bowler(), t.marks(), t.score()];
    Data::new(
        t.history_title(),
        &columns,
        lines.len(),
        Callback::from(move |index: usize| {
            let (card, line) = lines[index];
            let filed = &history.cards()[card];
            let bowler = &filed.card.bowlers()[line];
            let name = Value::Text(bowler.name.as_str().into());
            vec![
                Value::Date(filed.started),
                name,
                Value::Text(bowler.game.to_string()),
                Value::whole(bowler.game.total()),
            ]
        }),
    )
}
