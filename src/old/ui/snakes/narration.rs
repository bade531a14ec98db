//! The die, and the sentence that tells what it did.

use yew::prelude::*;

use super::scene::{Moment, Scene};
use crate::old::play::settings::Speed;
use crate::old::play::snakes::Match;
use crate::old::text::SnakesText;
use crate::old::ui::app::App;
use crate::old::ui::widgets::{icon, span};
use recreo::snakes::Outcome;

pub fn view(app: &App, scene: &Scene) -> Html {
    let t = SnakesText(app.lang);
    let face = scene.die.map(|roll| roll.face());
    let contest = &scene.contest;
    let story = match scene.moment {
        Some(Moment::Tossed) => starts(t, contest),
        Some(_) => String::new(),
        None => story(t, contest, app.speed() == Speed::Immediate),
    };
    let result = contest.game().outcome().map(|outcome| match outcome {
        Outcome::Winner(seat) => t.winner(&t.name(contest.setup(), seat)),
        Outcome::Tie => t.tied().into(),
    });
    html! {
        <div class="narration">
            <span
                class={classes!("die", (scene.moment == Some(Moment::Tumbling)).then_some("tumbling"))}
                data-field="die"
                data-value={face.map(|face| face.to_string())}
            >
                { icon(&format!("die-{}", face.unwrap_or(0))) }
                { span("unseen", face.map(|face| format!("{} {face}", t.die())).unwrap_or_default()) }
            </span>
            <p role="status">{ story }{ result.map(|result| span("unseen", format!(" {result}"))) }</p>
        </div>
    }
}

fn starts(t: SnakesText, contest: &Match) -> String {
    match contest.first() {
        Some(seat) => t.starts(&t.name(contest.setup(), seat)),
        None if contest.setup().players.len() == 2 => t.toss_pending().into(),
        None => t.draw_pending().into(),
    }
}

/// With `catches_up`, it goes back over the computer's moves, which were too quick to be read.
fn story(t: SnakesText, contest: &Match, catches_up: bool) -> String {
    let (setup, game, moves) = (contest.setup(), contest.game(), contest.moves());
    let by_computers = moves
        .iter()
        .rev()
        .take(setup.players.len() - 1)
        .take_while(|step| setup.players[step.seat].is_computer);
    let first_told = moves.len().saturating_sub(if catches_up { 1 + by_computers.count() } else { 1 });
    let mut sentences = if first_told == 0 { vec![starts(t, contest)] } else { Vec::new() };
    sentences
        .extend(moves[first_told..].iter().map(|step| t.tell(&t.name(setup, step.seat), step, &setup.rules)));
    if game.is_last_round() && game.outcome().is_none() {
        sentences.push(
            t.still_to_roll(&game.yet_to_roll().iter().map(|&seat| t.name(setup, seat)).collect::<Vec<_>>()),
        );
    }
    sentences.join(" ")
}
