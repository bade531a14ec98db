//! What is told of a game, on the page and aloud.

use crate::components::hooks::Text;
use crate::games::snakes::model::Match;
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

/// The last `count` moves, and why the game goes on if someone has arrived.
pub fn last_moves(text: &Text, game: &Match, count: usize) -> String {
    let first_told = game.moves().len().saturating_sub(count);
    let mut sentences = Vec::from_iter((first_told == 0).then(|| who_starts(text, game)));
    sentences.extend(game.moves()[first_told..].iter().map(|step| text.snakes.tell(game.setup(), step)));
    if game.game().is_last_round() && !game.is_over() {
        let seats = game.game().yet_to_roll();
        sentences.push(text.snakes.still_to_roll(seats.len(), &names(text, game, &seats)));
    }
    sentences.join(" ")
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
    [last_moves(text, game, 1)].into_iter().chain(outcome(text, game)).collect::<Vec<_>>().join(" ")
}

/// What a player who counts is asked, or told once they have had help.
pub fn counting(text: &Text, turn: &Turn<Match>, is_helped: bool) -> Option<String> {
    let (squares, step) = (turn.squares_to_count(), turn.last_move()?);
    let &target = squares.last()?;
    Some(if is_helped {
        let numbers: Vec<_> = (1..=squares.len()).map(|number| number.to_string()).collect();
        text.snakes.count_together(&numbers.join(", "), target)
    } else {
        text.snakes.ask_to_count(&text.snakes.name(turn.shown.setup(), step.seat), step.roll.face())
    })
}
