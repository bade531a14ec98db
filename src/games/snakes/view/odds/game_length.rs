use std::rc::Rc;

use recreo::snakes::Rules;
use yew::prelude::*;

use crate::components::hooks::use_text;
use crate::components::{Chart, ChartKind, Headline, TableData, Value};
use crate::games::snakes::model::{ExactOdds, GameLength};

#[derive(Properties, PartialEq)]
pub struct LengthHeadlineProps {
    pub rules: Rules,
    pub exact: Option<Rc<ExactOdds>>,
}

/// How long a game lasts.
#[component]
pub fn LengthHeadline(LengthHeadlineProps { rules, exact }: &LengthHeadlineProps) -> Html {
    let text = use_text();
    let snakes = &text.snakes;
    let length = use_memo(*rules, |&rules| {
        exact.as_deref().map(GameLength::exact).or_else(|| GameLength::sample(rules))
    });
    let words = snakes.game_lasts(rules.players());
    let Some(GameLength { mean, shares, sampled_games }) = &*length else {
        return html!(<Headline {words} figure={snakes.too_long_to_tell}><></></Headline>);
    };
    let rows =
        shares.iter().enumerate().map(|(rounds, &share)| vec![Value::count(rounds), Value::Share(share)]);
    let data = TableData::new(snakes.by_rounds, &[snakes.rounds, snakes.share_of_games], rows.collect());
    let about = sampled_games.map(|games| snakes.estimated_from(&text.format.whole(games)));
    let about = about.or_else(|| rules.has_choice_of_die().then(|| snakes.assumes_best_die.into()));
    html! {
        <Headline {words} figure={snakes.so_many_rounds(&text.format.real(*mean))} {about}>
            <Chart {data} kind={ChartKind::Bars(1)} offers_table=false />
        </Headline>
    }
}
