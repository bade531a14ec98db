//! The moves that nobody clicks for: the computer's, and all of them under "Play it out".

use std::rc::Rc;

use rand::seq::IndexedRandom;
use recreo::snakes::BestDie;
use yew::prelude::*;

use crate::browser::entropy;
use crate::games::snakes::model::{Action, Match, Throw};
use crate::play::Turn;
use crate::play::view::{Autoplay, Computer, use_computer};

/// Draws who starts, if that is still to be decided, and then the dice.
pub fn draw(game: &Match) -> (Option<usize>, Throw) {
    let (rules, mut rng) = (&game.setup().rules, entropy::for_play());
    let starter = game.first().is_none().then(|| rules.draw_starter(&mut rng));
    (starter, Throw::draw(rules, &mut rng))
}

#[hook]
pub fn use_autoplay(
    turn: &Turn<Match>,
    autoplay: Autoplay,
    best_die: Rc<Option<BestDie>>,
    send: Callback<Action>,
) -> Computer {
    let game = turn.latest.clone();
    use_computer(turn, autoplay, move || {
        let expected = Box::new(*game.game());
        let Some((dice, best_die)) = game.pending().zip(best_die.as_ref().as_ref()) else {
            let (starter, throw) = draw(&game);
            return send.emit(Action::AutoRoll { expected, starter, throw });
        };
        let player = game.turn().map(|seat| &game.setup().players[seat]);
        let is_easy = player.is_some_and(|player| player.is_computer && player.is_easy);
        let either = is_easy.then(|| dice.choose(&mut entropy::for_play()).copied()).flatten();
        let roll = either.unwrap_or_else(|| best_die.pick(game.game().position_up(), dice));
        send.emit(Action::Pick { expected, roll });
    })
}
