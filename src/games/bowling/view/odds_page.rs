use recreo::bowling::ScoreCounts;
use yew::prelude::*;

use crate::components::hooks::{use_navigator, use_stable_callback, use_text};
use crate::components::{Alert, Chart, ChartKind, Figure, Page, Panel, TableData, TextField, Value};
use crate::games::bowling::card::read_score;
use crate::games::bowling::link::BowlingRoute;
use crate::state::link::Route;

/// That of the mixed example game.
const DEFAULT_SCORE: u16 = 167;
/// From this share on, it says more to count the games that are not in it.
const NEARLY_ALL: f64 = 0.999;

#[derive(Properties, PartialEq)]
pub struct OddsPageProps {
    pub score: Option<u16>,
}

/// How a score ranks among all possible games.
#[component]
pub fn OddsPage(props: &OddsPageProps) -> Html {
    let (text, navigator) = (use_text(), use_navigator());
    let bowling = &text.bowling;
    let counts = use_memo((), |()| ScoreCounts::compute());
    let typed = use_state(|| props.score.unwrap_or(DEFAULT_SCORE).to_string());
    let on_input = use_stable_callback({
        let typed = typed.setter();
        move |text: String| {
            if let Ok(score) = read_score(&text) {
                navigator.rewrite(BowlingRoute::Odds(Some(score)).link());
            }
            typed.set(text);
        }
    });
    let (score, error) = (read_score(&typed).ok(), read_score(&typed).err().filter(|_| !typed.is_empty()));

    let total = counts.total();
    let games = score.map_or(Value::Unknown, |score| Value::Whole(counts.by_score()[usize::from(score)]));
    let games_from = |score: u16| counts.by_score()[usize::from(score)..].iter().sum::<u64>();
    let above = score.map(|score| games_from(score + 1));
    let below = score.map_or(Value::Unknown, |score| match counts.share_below(score) {
        share @ ..NEARLY_ALL => Value::Share(share),
        share => Value::Share(share).shown_as(bowling.all_but(&text.format.whole(games_from(score)))),
    });
    let by_score = counts.by_score().iter().enumerate();
    let rows = by_score
        .map(|(score, &games)| vec![Value::count(score), Value::Whole(games), Value::share_of(games, total)]);
    let data = TableData::new(
        bowling.by_score,
        &[bowling.score, bowling.games, bowling.share_of_games],
        rows.collect(),
    );
    let links = vec![
        (BowlingRoute::Scorekeeper(None).link(), bowling.keep_score),
        (BowlingRoute::Lane(None).link(), text.common.play),
    ];
    html! {
        <Page title={bowling.odds_title} {links}>
            <div class="report">
                <p class="lead">{ bowling.odds_caveat }</p>
                <div class="controls">
                    <TextField
                        name="score"
                        label={bowling.score}
                        value={(*typed).clone()}
                        is_numeric=true
                        {on_input}
                    />
                </div>
                <Alert message={error.map(|error| text.explain_field(bowling.score, &error))} />
                <dl class="figures long">
                    <Figure
                        name="games"
                        label={score.map_or(bowling.games.into(), |score| bowling.games_on(score))}
                        value={games}
                    />
                    <Figure name="share-below" label={bowling.share_below} value={below} />
                    <Figure
                        name="games-above"
                        label={bowling.games_above}
                        value={above.map_or(Value::Unknown, Value::Whole)}
                        remark={above.filter(|&games| games > 0).map(|games| Value::share_of(games, total).shown(&text))}
                    />
                    <Figure name="all-games" label={bowling.all_games} value={Value::Whole(total)} />
                    <Figure
                        name="commonest"
                        label={bowling.commonest}
                        value={Value::whole(counts.commonest())}
                    />
                </dl>
                <div class="panel">
                    <Chart {data} kind={ChartKind::Bars(2)} mark={score.map(usize::from)} />
                </div>
                <Panel title={text.odds.method}><p>{ bowling.odds_method }</p></Panel>
            </div>
        </Page>
    }
}
