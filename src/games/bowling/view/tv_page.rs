use yew::prelude::*;

use super::scorecard::Scorecard;
use super::stamp::Stamp;
use super::use_scorer::{use_scorer, use_series};
use super::wording;
use crate::browser::wake::ScreenAwake;
use crate::components::Page;
use crate::components::hooks::{use_navigator, use_text};
use crate::games::bowling::link::BowlingRoute;
use crate::state::link::Route;

/// The open card, for a big screen. It follows whichever window keeps the score.
#[component]
pub fn TvPage() -> Html {
    let (text, navigator) = (use_text(), use_navigator());
    let scorer = use_scorer(&None).store.state;
    let series = use_series(scorer.card());
    let _awake = use_memo((), |()| ScreenAwake::keep());
    let up = scorer.turn().and_then(|line| scorer.card().line(line.id));
    html! {
        <Page title={text.bowling.tv} hides_title=true>
            <div class="tv">
                <div class="banner">
                    <p role="status">
                        if let Some((index, line)) = up {
                            <span class="name">{ text.bowling.name(line.name(), index) }</span>
                            <span class="ball">
                                { "· " }{ wording::next_ball(&text, line.game().lane()) }
                            </span>
                        } else {
                            <span class="name">{ wording::result(&text, scorer.card()) }</span>
                        }
                    </p>
                    <p class="series"><span class="name">{ wording::series_result(&text, &series) }</span></p>
                    <a href={navigator.href(BowlingRoute::Scorekeeper(None).link())}>{ text.bowling.keep_score }</a>
                </div>
                <Scorecard scorer={&scorer} {series} />
                <Stamp line={scorer.last_bowled().cloned()} shows_name={scorer.card().is_group()} />
            </div>
        </Page>
    }
}
