use recreo::bowling::{Rate, Stats};
use recreo::input::Name;
use yew::prelude::*;

use crate::play::bowling::History;
use crate::text::BowlingText;
use crate::ui::app::App;
use crate::ui::widgets::{
    Data, Series, Value, chart, figure, figures, panel, paragraph, select, sets, table,
};

/// `None` while the history is empty.
#[hook]
pub fn use_statistics(app: &App, history: &History) -> Option<Html> {
    let t = BowlingText(app.lang);
    let picked = use_state(|| 0);
    let names = history.names();
    let chosen = if *picked < names.len() { *picked } else { 0 };
    let label = |name: &Name| if name.as_str().is_empty() { t.no_name() } else { name.as_str() }.to_owned();
    let stats = history.stats_of(names.get(chosen)?);

    let games = history.games_of(&names[chosen]).into_iter().zip(&stats.scores).enumerate();
    let rows = games.map(|(index, ((time, _), &score))| {
        vec![Value::count(index + 1), Value::Date(time), Value::whole(score)]
    });
    let scores = Data::of_rows(t.scores(), &[t.game(), t.date(), t.score()], rows.collect());
    Some(panel(
        t.statistics(),
        [
            select(t.bowler(), names.iter().map(label).collect::<Vec<_>>(), chosen, sets(&picked)),
            headline(app, &stats),
            chart(scores, Series::Line(2), None),
            html!(<h3>{ t.leaves() }</h3>),
            leaves(t, &stats),
        ],
    ))
}

fn headline(app: &App, stats: &Stats) -> Html {
    let t = BowlingText(app.lang);
    let pins = |score: Option<u16>| score.map_or(Value::Unknown, Value::whole);
    let rate = |name, label: &'static str, rate: Rate| {
        figure(
            app,
            name,
            label,
            rate.mean().map_or(Value::Unknown, Value::Share),
            &t.out_of(rate.made, rate.chances),
        )
    };
    figures(
        "figures small",
        [
            figure(app, "average", t.average(), pins(stats.average()), ""),
            figure(app, "best-game", t.best_game(), pins(stats.scores.iter().max().copied()), ""),
            figure(app, "games-played", t.games(), Value::count(stats.scores.len()), ""),
            rate("strike-rate", t.strike_rate(), stats.strikes),
            rate("spare-rate", t.spare_rate(), stats.spares),
            figure(
                app,
                "first-ball",
                t.first_ball(),
                stats.first_ball.mean().map_or(Value::Unknown, Value::Real),
                "",
            ),
        ],
    )
}

fn leaves(t: BowlingText, stats: &Stats) -> Html {
    if stats.leaves.is_empty() {
        return paragraph("about", t.no_leaves());
    }
    let rows = stats.leaves.iter().map(|record| {
        let Rate { made, chances } = record.converted;
        let rate = record.converted.mean().map_or(Value::Unknown, Value::Share);
        vec![Value::Text(record.leave.to_string()), Value::whole(chances), Value::whole(made), rate]
    });
    table(Data::of_rows(t.leaves(), &[t.deck(), t.times(), t.converted(), t.rate()], rows.collect()))
}
