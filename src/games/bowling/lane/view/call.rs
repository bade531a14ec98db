use recreo::bowling::Mark;
use yew::prelude::*;

use crate::components::Sentence;
use crate::components::hooks::{Text, use_text};
use crate::games::bowling::card::Moment;
use crate::games::bowling::card::view::wording;
use crate::games::bowling::lane::{LaneGame, Throw};
use crate::play::Turn;

#[derive(Properties, PartialEq)]
pub struct CallProps {
    pub turn: Turn<LaneGame>,
    /// Whether a screen reader need not wait for the pins to settle.
    pub speaks_at_once: bool,
}

/// What the last ball did, and whose ball is next.
#[component]
pub fn Call(CallProps { turn: Turn { shown, latest, .. }, speaks_at_once }: &CallProps) -> Html {
    let text = use_text();
    let report = |game| latest.last_throw.as_ref().and_then(|throw| report(&text, game, throw));
    let spoken = if *speaks_at_once { latest } else { shown };
    let outlook = prompt(&text, spoken).or_else(|| wording::result(&text, &spoken.card));
    let names = wording::all_names(&shown.card);
    html! {
        <>
            <div class="call" aria-hidden="true">
                if let Some(report) = report(shown) {
                    <p class="outcome"><Sentence text={report} names={names.clone()} /></p>
                }
                if let Some(prompt) = prompt(&text, shown) {
                    <p class="next"><Sentence text={prompt} {names} /></p>
                }
            </div>
            // The page is busy while the ball rolls, which must not hold this back.
            <p class="unseen" role="status" aria-busy="false">{ report(spoken) }{ " " }{ outlook }</p>
        </>
    }
}

/// `None` unless `throw` is its bowler's latest ball in `game`.
fn report(text: &Text, game: &LaneGame, throw: &Throw) -> Option<String> {
    let own = game.game_after(throw.ball)?;
    let told = match own.throws().last()?.mark() {
        Mark::Strike | Mark::Spare => text.bowling.moment(Moment::of(own)?),
        _ if throw.outcome.tumble.is_empty() => text.lane.gutter.into(),
        mark => text.lane.count(mark, throw.outcome.left, |pins| text.format.list(pins)),
    };
    Some(if game.card.card().is_group() {
        format!("{}: {told}", wording::name(text, &game.card, throw.ball.bowler))
    } else {
        told
    })
}

fn prompt(text: &Text, game: &LaneGame) -> Option<String> {
    let line = game.card.card().turn()?;
    let ball = wording::next_ball(text, line.open_game()?.lane());
    Some(if game.card.card().is_group() {
        format!("{} · {ball}", wording::name(text, &game.card, line.bowler))
    } else {
        ball
    })
}
