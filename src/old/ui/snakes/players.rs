//! Each player's position, wins and, if asked for, exact chance.

use recreo::snakes::Forecast;
use yew::prelude::*;

use super::scene::{Moment, Scene};
use crate::old::text::SnakesText;
use crate::old::ui::app::use_app;
use crate::old::ui::widgets::{Value, icon, labelled, shown, span};

#[hook]
pub fn use_players(scene: &Scene) -> Html {
    let app = use_app();
    let (t, contest) = (SnakesText(app.lang), &scene.contest);
    let (setup, tally) = (contest.setup(), contest.tally());
    let starter_is_known = contest.first().is_some() && scene.moment != Some(Moment::Tossing);
    let forecast =
        use_memo(app.settings.shows_chances.then_some((*contest.game(), starter_is_known)), |wanted| {
            let (game, starter_is_known) = (*wanted)?;
            let mut forecast = Forecast::compute(&game);
            if !starter_is_known {
                let even = (1.0 - forecast.tie) / forecast.wins.len() as f64;
                forecast.wins.fill(even);
            }
            Some(forecast)
        });
    let has_tally = tally.iter().any(|&wins| wins > 0);

    let player = |seat: usize| {
        let has_turn = starter_is_known && contest.turn() == Some(seat);
        html! {
            <li aria-current={has_turn.then_some("true")}>
                { icon(setup.players[seat].token.code()) }
                { span("name", t.name(setup, seat)) }
                { labelled("position tacit", t.square(), shown(&app, "position", &Value::whole(contest.game().positions()[seat]))) }
                if has_tally { { labelled("about", t.wins(), shown(&app, "wins", &Value::Whole(tally[seat]))) } }
            </li>
        }
    };
    let share = |token: &str, label: String, name, chance: f64| {
        html! {
            <li class={token.to_owned()} style={format!("--share:{}", (chance * 1000.0) as u32)}>
                if name == "chance" { { icon(token) }{ span("unseen", label) } } else { { span("", label) } }
                { shown(&app, name, &Value::Share(chance)) }
            </li>
        }
    };
    let ties = tally[setup.players.len()];
    html! {
        <>
            <ul class="players" aria-label={t.players()}>{ for (0..setup.players.len()).map(player) }</ul>
            if ties > 0 { { span("about", t.ties(ties)) } }
            if let Some(forecast) = &*forecast {
                <ul class="chances" aria-label={t.chance()}>
                    for (seat, &win) in forecast.wins.iter().enumerate() {
                        { share(setup.players[seat].token.code(), t.name(setup, seat), "chance", win) }
                    }
                    if setup.rules.ending().finishes_round() { { share("tie", t.tie().into(), "tie-chance", forecast.tie) } }
                </ul>
            }
        </>
    }
}
