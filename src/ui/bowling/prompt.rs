//! The line above the keypad: whose ball it is, why a frame scores what it does, or who won.

use recreo::bowling::{Card, Lane, places};
use yew::prelude::*;

use super::desk::{Desk, Selection};
use crate::play::bowling::Action;
use crate::ui::widgets::{button, group, sends, span};

pub fn view(desk: &Desk, open_bowlers: Callback<()>) -> Html {
    let (t, shell) = (desk.text(), desk.app().text());
    let send = desk.sender("pad");
    let cancel = button("cancel-correction", shell.cancel());
    let (bowler, message, mut controls) = match (&desk.selection, desk.lane()) {
        (Some(Selection { bowler, correction: Some(_), .. }), Some(lane)) => (
            Some(*bowler),
            t.correcting(lane.frame() + 1, lane.ball() + 1),
            vec![cancel.on(sends(&desk.select, None))],
        ),
        (Some(selection), _) => {
            let (sum, balls) = explain(desk, selection);
            (Some(selection.bowler), sum, balls)
        }
        (None, Some(lane)) => next_ball(desk, lane, &send),
        (None, None) => (
            None,
            result(desk),
            vec![button("next-game", t.next_game()).primary().on(sends(&send, Action::NextGame))],
        ),
    };
    if *desk.scorer().card() == Card::default() {
        controls.push(button("add-bowlers", t.bowlers()).icon("people").on(open_bowlers));
    }
    let is_correcting = desk.selection.as_ref().is_some_and(|selection| selection.correction.is_some());
    if is_correcting || desk.selection.is_none() && bowler.is_some() {
        let uses_deck = desk.app().settings.uses_deck;
        let switch = desk.app().switch(|settings| &mut settings.uses_deck);
        let (label, icon) = if uses_deck { (t.keypad(), "keys") } else { (t.deck(), "pins") };
        controls.push(button("entry-mode", label).only_icon(icon).on(sends(&switch, !uses_deck)));
    }
    html! {
        <div class={classes!("prompt", is_correcting.then_some("correcting"))}>
            <p role="status">
                { span("unseen", last_ball(desk).unwrap_or_default()) }
                { bowler.filter(|_| desk.is_group()).map(|bowler| span("name", desk.name(bowler))) }
                { span("message", message) }
            </p>
            // Keyed, or a focused button could be reused for one that is hidden, and drop the focus unseen.
            <><key={u8::from(is_correcting) + u8::from(desk.selection.is_some())}>{ group("contents", controls) }</></>
        </div>
    }
}

fn next_ball(desk: &Desk, lane: Lane, send: &Callback<Action>) -> (Option<usize>, String, Vec<Html>) {
    let (t, turn) = (desk.text(), desk.scorer().turn());
    let skip = turn
        .filter(|_| desk.is_group())
        .map(|bowler| button("skip", t.skip()).on(sends(send, Action::Skip(bowler))));
    (turn, t.next_ball(lane.frame() + 1, lane.ball() + 1), skip.into_iter().collect())
}

/// The frame's sum, and a full-size button to correct each of its balls.
fn explain(desk: &Desk, Selection { bowler, frame: number, game, .. }: &Selection) -> (String, Vec<Html>) {
    let t = desk.text();
    let Some(frame) = game.frames().into_iter().nth(*number) else { return Default::default() };
    let correct = |index: usize| {
        let throw = game.throws()[index];
        let spoken = t.correct_ball(throw.lane.ball() + 1, &t.mark(throw.mark()));
        let ball =
            button("correct", throw.mark().to_string()).spoken(spoken).icon("pencil").class("editable");
        ball.on(desk.selects(*bowler, *number, Some(index)))
    };
    (t.frame_sum(game, &frame), frame.balls.clone().map(correct).collect())
}

fn result(desk: &Desk) -> String {
    let (t, scores) = (desk.text(), desk.scores());
    let places = places(&scores);
    let winners: Vec<usize> = (0..scores.len()).filter(|&bowler| places[bowler] == 1).collect();
    match winners[..] {
        _ if !desk.is_group() => t.final_score(desk.scorer().card().bowlers()[0].game.total()),
        [winner] => t.winner(&desk.name(winner), scores[winner]),
        _ => t.tie(scores[winners[0]]),
    }
}

/// For those who can't see the card fill in.
fn last_ball(desk: &Desk) -> Option<String> {
    let t = desk.text();
    let game = &desk.scorer().card().bowlers()
        [desk.scorer().last_to_bowl().filter(|_| desk.selection.is_none())?]
    .game;
    Some(format!("{}, {}. ", t.mark(game.throws().last()?.mark()), t.running_total(game.total())))
}
