//! The card: a line for each bowler, with their frames beneath.

use recreo::bowling::{Bowler, FRAMES, places};
use yew::prelude::*;

use super::desk::Desk;
use super::frame;
use crate::browser::focus;
use crate::play::bowling::Action;
use crate::route::Route;
use crate::ui::widgets::{Value, group, labelled, link, paragraph, shown, span};

pub fn all(desk: &Desk) -> Html {
    let scorer = desk.scorer();
    let places = places(&desk.scores());
    let has_standings = desk.is_group() && desk.scores().iter().any(|&score| score > 0);
    let lines =
        places.iter().enumerate().map(|(index, &place)| line(desk, index, has_standings.then_some(place)));
    let mut lines: Vec<Html> = lines.collect();
    lines.push(if scorer.is_stale() { paragraph("stale-mark", desk.text().stale()) } else { html!() });
    group(if scorer.is_stale() { "cards stale" } else { "cards" }, lines)
}

fn line(desk: &Desk, index: usize, place: Option<usize>) -> Html {
    let (app, t, scorer) = (desk.app(), desk.text(), desk.scorer());
    let bowler = &scorer.card().bowlers()[index];
    let in_view = desk.selection.as_ref().map_or(scorer.in_view(), |selection| selection.bowler) == index;
    let has_turn = desk.is_group() && scorer.turn() == Some(index);
    let summary = html! {
        <>
            if let Some(place) = place {
                <span class="place" role="img" aria-label={t.place(place)}>{ place }</span>
            }
            { span("name", desk.name(index)) }
            <span class="reading" aria-hidden="true">{ shown(app, "reading", &Value::Text(bowler.game.to_string())) }</span>
            { labelled("total tacit", t.total(), shown(app, "total", &Value::whole(bowler.game.total()))) }
        </>
    };
    let pick = desk.sender("pad").reform(move |_| Action::Pick(index));
    let frames = bowler.game.frames();
    html! {
        <div class={classes!("bowler", in_view.then_some("in-view"), has_turn.then_some("has-turn"))}>
            if desk.is_group() {
                <button type="button" class="summary" data-action="pick" aria-current={has_turn.then_some("true")} onclick={pick}>{ summary }</button>
            } else {
                <div class="summary">{ summary }</div>
            }
            <div class="frames" role="group" aria-label={t.scorecard(&desk.name(index))} data-grid="" onkeydown={focus::step_in_grid}>
                { for (0..FRAMES).map(|number| frame::view(desk, index, number, &frames)) }
            </div>
            { footing(desk, index, bowler) }
        </div>
    }
}

fn footing(desk: &Desk, index: usize, bowler: &Bowler) -> Html {
    let (app, t, game) = (desk.app(), desk.text(), &bowler.game);
    let (state, code) =
        if game.is_finished() { (t.finished(), "finished") } else { (t.playing(), "playing") };
    let fact = |label, name, value| labelled("", label, shown(app, name, &value));
    let mut facts = vec![
        shown(app, "state", &Value::Coded(state.into(), code.into())),
        fact(t.best(), "best", Value::whole(game.best_possible())),
    ];
    facts.extend(
        desk.handicaps[index].map(|pins| span("handicap", t.with_handicap(pins, game.total() + pins))),
    );
    if !bowler.earlier.is_empty() {
        facts.push(fact(t.series(), "series", Value::whole(bowler.series_total())));
    }
    if game.is_finished() {
        facts.push(link(app, "", &Route::BowlingOdds(Some(game.total())), t.how_rare(game.total()).into()));
    }
    group("footing", facts)
}
