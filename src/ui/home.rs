use yew::prelude::*;

use super::app::App;
use super::page::Page;
use super::widgets::icon;
use crate::play::save::Saved;
use crate::route::Route;
use crate::text::{BowlingText, SnakesText};

pub fn view(app: &App) -> Html {
    let t = app.text();
    let card = |route: Route, title: &'static str, blurb: &'static str, standing: Option<String>| {
        html! {
            <a class={classes!("game-card", route.game())} href={app.href(&route)}>
                { icon(&format!("art-{}", route.game())) }
                <h2>{ title }</h2>
                <p>{ blurb }</p>
                <p class="standing">
                    <b>{ if standing.is_some() { t.resume() } else { t.play() } }</b>
                    { " " }{ standing }
                </p>
            </a>
        }
    };
    html! {
        <Page title={t.welcome()}>
            <p class="lead">{ t.promise() }</p>
            <div class="game-cards">
                { card(Route::Bowling(None), t.bowling(), t.bowling_blurb(), bowling_standing(app)) }
                { card(Route::Snakes(None), t.snakes(), t.snakes_blurb(), snakes_standing(app)) }
                { card(Route::Roulette, t.roulette(), t.roulette_blurb(), roulette_standing(app)) }
            </div>
        </Page>
    }
}

fn bowling_standing(app: &App) -> Option<String> {
    let scorer = app.saves.bowling.get();
    let index = scorer.turn().filter(|_| scorer.is_in_progress())?;
    let bowler = &scorer.card().bowlers()[index];
    let name = BowlingText(app.lang).name(&bowler.name, index);
    Some(app.text().bowling_standing(bowler.game.lane().frame() + 1, &name, bowler.game.total()))
}

fn snakes_standing(app: &App) -> Option<String> {
    let contest = app.saves.snakes.get();
    let game = Some(contest.game()).filter(|game| game.round() > 0 && game.outcome().is_none())?;
    let (leader, &square) = game.positions().iter().enumerate().max_by_key(|&(_, square)| square)?;
    Some(app.text().snakes_standing(
        game.round(),
        &SnakesText(app.lang).name(contest.setup(), leader),
        square,
    ))
}

fn roulette_standing(app: &App) -> Option<String> {
    let ledger = app.saves.roulette.get();
    ledger
        .is_in_progress()
        .then(|| app.text().roulette_standing(&app.format.money(ledger.sitting().balance())))
}
