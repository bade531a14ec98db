//! What is told of a game, on the page and aloud.

use recreo::snakes::Roll;

use crate::components::hooks::Text;
use crate::games::snakes::model::{Count, Match, Miss};
use crate::play::Turn;

fn names(text: &Text, game: &Match, seats: &[usize]) -> String {
    text.format.list(seats.iter().map(|&seat| text.snakes.name(game.setup(), seat)))
}

pub fn all_names(game: &Match) -> Vec<String> {
    game.setup().players.iter().map(|player| player.name.as_str().into()).collect()
}

pub fn who_starts(text: &Text, game: &Match) -> String {
    match game.first() {
        Some(seat) => text.snakes.starts(&text.snakes.name(game.setup(), seat)),
        None if game.setup().players.len() == 2 => text.snakes.toss_pending.into(),
        None => text.snakes.draw_pending.into(),
    }
}

/// The last `count` moves, why the game goes on if someone has arrived, and any dice that await a pick.
pub fn last_moves(text: &Text, game: &Match, count: usize) -> String {
    let first_told = game.moves().len().saturating_sub(count);
    let mut sentences = Vec::from_iter((first_told == 0).then(|| who_starts(text, game)));
    sentences.extend((first_told..game.moves().len()).map(|index| text.snakes.tell(game, index)));
    if game.game().is_last_round() && !game.is_over() {
        let seats = game.game().yet_to_roll();
        sentences.push(text.snakes.still_to_roll(seats.len(), &names(text, game, &seats)));
    }
    sentences.extend(game.pending().and_then(|dice| choice(text, game, dice)));
    sentences.join(" ")
}

/// The two dice of the player who is up.
pub fn choice(text: &Text, game: &Match, [low, high]: [Roll; 2]) -> Option<String> {
    Some(text.snakes.which_die(&text.snakes.name(game.setup(), game.turn()?), low.face(), high.face()))
}

/// Why the other die was the better.
pub fn miss(text: &Text, Miss { best, best_end, cost, .. }: Miss) -> String {
    /// Less than this would read as nothing.
    const NOTICEABLE: f64 = 0.05;
    if cost < NOTICEABLE {
        text.snakes.was_just_better(best.face(), best_end)
    } else {
        text.snakes.was_better(best.face(), best_end, &text.format.real((cost * 10.0).round() / 10.0))
    }
}

/// Who has won or tied, once the game is over.
pub fn outcome(text: &Text, game: &Match) -> Option<String> {
    match game.game().winners().as_slice() {
        [] => None,
        winner @ [_] => Some(text.snakes.winner(&names(text, game, winner))),
        tied => Some(text.snakes.tied(&names(text, game, tied))),
    }
}

/// What is read aloud after a move.
pub fn aloud(text: &Text, game: &Match) -> String {
    [last_moves(text, game, game.pending().is_none().into())]
        .into_iter()
        .chain(outcome(text, game))
        .collect::<Vec<_>>()
        .join(" ")
}

/// What a player who counts is asked, or told once they have begun or have had help.
pub fn counting(text: &Text, turn: &Turn<Match>, count: Count) -> Option<String> {
    let squares = turn.squares_to_count();
    let &target = squares.last()?;
    let up_to = |last| (1..=last).map(|number: usize| number.to_string()).collect::<Vec<_>>().join(", ");
    Some(if count.helps > 0 {
        text.snakes.count_together(&up_to(squares.len()), target)
    } else if count.tapped > 0 {
        text.snakes.count_on(&up_to(count.tapped), squares.len())
    } else {
        text.snakes.ask_to_count(&text.snakes.throw(&turn.latest, turn.latest.moves().len() - 1))
    })
}
