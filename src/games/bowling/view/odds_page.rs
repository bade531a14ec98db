use std::rc::Rc;

use recreo::bowling::{PERFECT, ScoreCounts};
use yew::prelude::*;

use super::tabs;
use crate::components::hooks::{Text, use_navigator, use_stable_callback, use_text};
use crate::components::{
    Alert, Chart, ChartKind, DataTable, Figure, Headline, OddsReport, Page, Panel, TableData, TextField,
    Value,
};
use crate::games::bowling::card::read_score;
use crate::games::bowling::link::BowlingRoute;
use crate::state::link::Route;

/// That of the mixed example game.
const DEFAULT_SCORE: u16 = 167;
/// From this share on, it says more to count the games that are not in it.
const NEARLY_ALL: f64 = 1.0 - 1e-9;

#[derive(Properties, PartialEq)]
pub struct OddsPageProps {
    pub score: Option<u16>,
}

/// How a score ranks among all possible games.
#[component]
pub fn OddsPage(props: &OddsPageProps) -> Html {
    let (text, navigator) = (use_text(), use_navigator());
    let (bowling, linked) = (&text.bowling, props.score.unwrap_or(DEFAULT_SCORE));
    let counts = use_memo((), |()| ScoreCounts::compute());
    let typed = use_state(|| linked.to_string());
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

    let data = by_score(&text, &counts);
    let (words, figure) = rank(&text, &counts, linked);
    let headline = html! {
        <Headline {words} {figure} about={bowling.odds_caveat} is_stale={score.is_none()}>
            <Chart
                data={data.clone()}
                kind={ChartKind::Bars(2)}
                mark={score.map(usize::from)}
                offers_table=false
            />
        </Headline>
    };
    let form = html! {
        <>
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
        </>
    };
    html! {
        <Page title={bowling.odds_title} tabs={tabs(&text, None)}>
            <OddsReport game="bowling" {headline} {form}>
                <div class="panel"><Counts {counts} {score} /></div>
                <div class="columns">
                    <Panel title={bowling.by_score}><DataTable {data} /></Panel>
                    <Panel title={text.odds.method}><p>{ bowling.odds_method }</p></Panel>
                </div>
            </OddsReport>
        </Page>
    }
}

fn by_score(text: &Text, counts: &ScoreCounts) -> TableData {
    let (bowling, total) = (&text.bowling, counts.total());
    let row = |(score, &games)| vec![Value::count(score), Value::Whole(games), Value::share_of(games, total)];
    let columns = [bowling.score, bowling.games, bowling.share_of_games];
    TableData::new(bowling.by_score, &columns, counts.by_score().iter().enumerate().map(row).collect())
}

fn games_from(counts: &ScoreCounts, score: u16) -> u64 {
    counts.by_score()[usize::from(score)..].iter().sum()
}

/// How rare it is to score so much, or so little: a sentence, and the figure that ends it.
fn rank(text: &Text, counts: &ScoreCounts, score: u16) -> (String, String) {
    let bowling = &text.bowling;
    let at_least = games_from(counts, score) as f64 / counts.total() as f64;
    match score {
        0 | PERFECT => (bowling.count_scoring(score), bowling.just_one.into()),
        _ if score < counts.commonest() => {
            (bowling.share_up_to(score), text.chance(counts.share_below(score + 1)))
        }
        _ => (bowling.share_from(score), text.chance(at_least)),
    }
}

#[derive(Properties, PartialEq)]
struct CountsProps {
    counts: Rc<ScoreCounts>,
    /// `None` while the form is refused.
    score: Option<u16>,
}

/// The games on the score and to either side of it, with every digit.
#[component]
fn Counts(&CountsProps { ref counts, score }: &CountsProps) -> Html {
    let text = use_text();
    let (bowling, total) = (&text.bowling, counts.total());
    let games = score.map(|score| counts.by_score()[usize::from(score)]);
    let above = score.map(|score| games_from(counts, score + 1));
    let below = score.map_or(Value::Unknown, |score| match counts.share_below(score) {
        share @ ..NEARLY_ALL => Value::Share(share),
        share => Value::Share(share).shown_as(bowling.all_but(&text.format.whole(games_from(counts, score)))),
    });
    let whole = |games: Option<u64>| games.map_or(Value::Unknown, Value::Whole);
    let share = |games: Option<u64>| {
        games.filter(|&games| games > 0).map(|it| Value::share_of(it, total).shown(&text))
    };
    html! {
        <dl class="figures small long">
            <Figure name="share-below" label={bowling.share_below} value={below} />
            <Figure
                name="games"
                label={score.map_or(bowling.games.into(), |score| bowling.games_on(score))}
                value={whole(games)}
                remark={share(games)}
            />
            <Figure
                name="games-above"
                label={bowling.games_above}
                value={whole(above)}
                remark={share(above)}
            />
            <Figure name="all-games" label={bowling.all_games} value={Value::Whole(total)} />
            <Figure name="commonest" label={bowling.commonest} value={Value::whole(counts.commonest())} />
        </dl>
    }
}
