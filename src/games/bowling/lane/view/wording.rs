//! What the lane says of a ball and of a game.

use recreo::bowling::{BowlerId, Mark};

use crate::components::hooks::Text;
use crate::games::bowling::card::Moment;
use crate::games::bowling::card::view::wording as card;
use crate::games::bowling::lane::{CHALLENGER, LaneGame, Throw, certain_pins};

/// With no name, the one person who faces an opponent is "You".
pub fn name(text: &Text, game: &LaneGame, bowler: BowlerId) -> String {
    let board = game.scoreboard();
    let is_nameless = board.series().bowler(bowler).is_some_and(|it| it.name.is_empty());
    match game.duel() {
        Some([person, _]) if is_nameless && bowler == person => text.lane.you.into(),
        _ if is_nameless && bowler == CHALLENGER => text.lane.challenger.into(),
        _ => card::name(text, &board, bowler),
    }
}

/// What `throw` did. `None` unless it is its bowler's latest ball in `game`.
pub fn report(text: &Text, game: &LaneGame, throw: &Throw) -> Option<String> {
    let own = game.game_after(throw.ball)?;
    let told = match own.throws().last()?.mark() {
        Mark::Strike | Mark::Spare => text.bowling.moment(Moment::of(own)?),
        Mark::Split(_) => format!("{} {}", count(text, throw), text.lane.split),
        _ => count(text, throw),
    };
    Some(after_name(text, game, throw.ball.bowler, ": ", told))
}

/// "8 down; the 7 and 10 stand."
pub fn count(text: &Text, throw: &Throw) -> String {
    let (faced, left) = (throw.ball.standing, throw.outcome.left);
    if throw.outcome.tumble.is_empty() {
        return text.lane.gutter.into();
    }
    text.lane.count(faced.count() - left.count(), left, |pins| text.format.list(pins))
}

/// Whose ball is next, and which.
pub fn prompt(text: &Text, game: &LaneGame) -> Option<String> {
    let line = game.card.card().turn()?;
    Some(after_name(text, game, line.bowler, " · ", card::next_ball(text, line.open_game()?.lane())))
}

/// Who won, once the game is over.
pub fn result(text: &Text, game: &LaneGame) -> Option<String> {
    let board = game.scoreboard();
    match duel(text, game).filter(|_| board.card().is_decided()) {
        Some((opponent, own, other)) => Some(text.lane.duel_result(&opponent, own, other)),
        None => card::result(text, &board),
    }
}

/// How a game against one opponent stands, before it is over.
pub fn duel_standing(text: &Text, game: &LaneGame) -> Option<String> {
    duel(text, game).map(|(opponent, own, other)| text.lane.duel_standing(&opponent, own, other))
}

/// The opponent's name, the person's score, and the opponent's.
fn duel(text: &Text, game: &LaneGame) -> Option<(String, u16, u16)> {
    let (board, bowlers) = (game.scoreboard(), game.duel()?);
    let [own, other] = bowlers.map(|bowler| board.card().line(bowler).map_or(0, certain_pins));
    Some((name(text, game, bowlers[1]), own, other))
}

/// The ball that this game has won, if any.
pub fn prize(text: &Text, game: &LaneGame) -> Option<String> {
    let won = text.lane.ball_won(text.lane.rival_name(game.ladder.won_on(game.card.card().id)?));
    Some(if game.ladder.next().is_none() { format!("{won} {}", text.lane.champion) } else { won })
}

/// What a challenge is, until its first ball.
pub fn greeting(text: &Text, game: &LaneGame) -> Option<String> {
    let is_new = game.challenge().is_some() && game.card.card().is_blank();
    is_new.then(|| text.lane.challenged_by(&name(text, game, CHALLENGER)))
}

/// The sender's score so far, between two frames of a challenge.
pub fn challenge_news(text: &Text, game: &LaneGame) -> Option<String> {
    let (board, lane) = (game.scoreboard(), game.card.card().turn()?.open_game()?.lane());
    let line = board.card().line(CHALLENGER).filter(|line| !line.entry.is_blank() && lane.ball() == 0)?;
    Some(text.lane.challenger_has(&name(text, game, CHALLENGER), certain_pins(line)))
}

fn after_name(text: &Text, game: &LaneGame, bowler: BowlerId, joint: &str, words: String) -> String {
    if game.card.card().is_group() { format!("{}{joint}{words}", name(text, game, bowler)) } else { words }
}
