use recreo::bowling::ScoreCounts;
use yew::prelude::*;

use crate::route::{Route, read_score};
use crate::text::{BowlingText, OddsText};
use crate::ui::app::use_app;
use crate::ui::page::Page;
use crate::ui::widgets::{
    Data, Series, Value, alert, chart, field, figure, figures, group, panel, paragraph, sets,
};

/// That of the mixed example game.
const DEFAULT_SCORE: u16 = 167;

#[component]
pub fn OddsPage() -> Html {
    let app = use_app();
    let (t, bowling) = (OddsText(app.lang), BowlingText(app.lang));
    let counts = use_memo((), |()| ScoreCounts::compute());
    let score = if let Route::BowlingOdds(Some(score)) = app.link.route { score } else { DEFAULT_SCORE };
    let typed = use_state(|| format!("{score}"));
    let linker = app.clone();
    let oninput = sets(&typed).reform(move |text: String| {
        if let Ok(score) = read_score(&text) {
            linker.rewrite(Route::BowlingOdds(Some(score)));
        }
        text
    });
    let refusal = read_score(&typed)
        .err()
        .filter(|_| !typed.is_empty())
        .map(|why| app.field_error(bowling.score(), &why));

    // The shares below the very best scores differ from 1 by less than a float can hold.
    let below = counts.share_below(score);
    let below = Value::Coded(
        app.format.percent(below.min(1.0 - 1e-10)),
        Value::Share(below).plain().unwrap_or_default(),
    );
    let headline = figures(
        "figures long",
        [
            figure(&app, "games", t.games_on(score), Value::Whole(counts.by_score()[usize::from(score)]), ""),
            figure(&app, "share-below", t.share_below(), below, ""),
            figure(&app, "all-games", t.all_games(), Value::Whole(counts.total()), ""),
            figure(&app, "commonest", t.commonest(), Value::whole(counts.commonest()), ""),
        ],
    );
    let rows = counts.by_score().iter().enumerate().map(|(score, &games)| {
        vec![Value::count(score), Value::Whole(games), Value::Share(games as f64 / counts.total() as f64)]
    });
    let data =
        Data::of_rows(t.by_score(), &[bowling.score(), bowling.games(), t.share_of_games()], rows.collect());
    html! {
        <Page title={t.bowling_title()} links={vec![(Route::Bowling(None), app.text().play())]}>
            { group("report", [
                paragraph("lead", t.bowling_caveat()),
                group("controls", [field("score", bowling.score(), &typed).numeric().on_input(oninput)]),
                alert(refusal),
                headline,
                group("panel", [chart(data, Series::Bars(2), Some(score.into()))]),
                panel(t.method(), [paragraph("", t.bowling_method())]),
            ]) }
        </Page>
    }
}
