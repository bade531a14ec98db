//! The game on the page, which is a link's or the saved one, and how it is played.

use std::rc::Rc;

use recreo::snakes::Roll;
use yew::prelude::*;

use super::stage::{Counting, use_counting};
use super::story;
use super::use_replay::{Replay, Seek, use_replay};
use crate::browser::entropy;
use crate::components::hooks::{use_model, use_stable_callback, use_text, use_value};
use crate::games::snakes::link::{GameLink, SnakesRoute};
use crate::games::snakes::model::{Action, Activity, Loss, MainButton, Match};
use crate::play::view::{
    Autoplay, GameHandle, LinkedGame, TurnHandle, use_computer, use_game, use_reading, use_turn,
};
use crate::play::{Showing, Turn};
use crate::state::link::Route;

pub struct MatchHandle {
    pub store: GameHandle<Match>,
    pub turn: Turn<Match>,
    pub replay: Replay,
    pub counting: Option<Counting>,
    /// Set while a move is being shown.
    pub skip: Option<Callback<()>>,
    /// The pause before a roll that nobody clicks for has begun.
    pub is_pausing: bool,
    pub is_playing_out: bool,
    /// Starts "Play it out", or stops it.
    pub play_out: Callback<bool>,
    pub button: MainButton,
    pub press: Callback<()>,
}

#[hook]
pub fn use_match(link: &Option<GameLink>) -> MatchHandle {
    let (text, linked) = (use_text(), use_linked_match(link));
    let store = use_game(SnakesRoute::Game(None).link(), linked);
    let (latest, replay) = (store.state.clone(), use_replay(&store.state));
    let (wants_play_out, play_out) = use_value(|| false);

    // Nobody is asked to count a move that is replayed, or one of a game that plays itself.
    let showing = match replay.last_seek {
        Some(Seek::Jump(_)) => Showing::Nothing,
        None if !wants_play_out => Showing::EveryStep,
        _ => Showing::WithoutWaiting,
    };
    let TurnHandle { turn, skip, resume, has_shown_move } = use_turn(&replay.game, showing);
    use_reading(has_shown_move.then(|| replay.game.clone()), move |game| story::aloud(&text, game));
    let counting = use_counting(&turn, resume.clone());

    // A link's game doesn't move by itself if that would replace something of the user's.
    let autoplay = match wants_play_out {
        _ if replay.is_behind || !latest.can_roll() || store.hidden_game.is_some() => Autoplay::Off,
        true => Autoplay::EveryTurn,
        false => Autoplay::ComputersTurns,
    };
    let computer = use_computer(&turn, autoplay, {
        let (latest, send) = (latest.clone(), store.send.clone());
        move || {
            let (starter, roll) = draw(&latest);
            send.emit(Action::AutoRoll { expected: Box::new(*latest.game()), starter, roll });
        }
    });
    let is_playing_out = wants_play_out && computer.is_due;
    // The game has ended, or another tab has taken it over.
    let is_played_out = wants_play_out && !computer.is_due && turn.step.is_none() && !replay.is_behind;
    use_effect_with((is_played_out, play_out.clone()), |(is_over, play_out)| {
        if *is_over {
            play_out.emit(false);
        }
    });

    let button = turn.main_button(Activity {
        is_replaying: replay.is_behind,
        is_playing_out,
        is_move_due: computer.is_due,
        has_helped: counting.as_ref().is_some_and(|counting| counting.helps > 0),
    });
    let action = match button {
        MainButton::Roll => Some(store.send.reform(move |()| {
            let (starter, roll) = draw(&latest);
            Action::Roll { starter, roll }
        })),
        MainButton::Skip => skip.clone(),
        MainButton::Nothing => None,
        MainButton::HelpCount => counting.as_ref().map(|counting| counting.help.clone()),
        MainButton::MoveToken => resume,
        MainButton::EndReplay => Some(replay.seek.reform(move |()| Seek::Jump(latest.moves().len()))),
        MainButton::Stop => Some(play_out.reform(|()| false)),
    };
    let press = use_stable_callback(move |()| action.iter().for_each(|action| action.emit(())));
    let is_pausing = computer.is_pausing;
    MatchHandle { store, turn, replay, counting, skip, is_pausing, is_playing_out, play_out, button, press }
}

#[hook]
fn use_linked_match(link: &Option<GameLink>) -> LinkedGame<Match> {
    let (text, saved, seed) = (use_text(), use_model::<Match>(), *use_memo((), |()| entropy::six_digits()));
    let linked =
        use_memo((link.clone(), saved.clone()), |(link, saved)| Some(link.as_ref()?.game(saved, seed)));
    Rc::unwrap_or_clone(linked).map_or(LinkedGame::None, |state| LinkedGame::Other {
        question: text.common.replace_own,
        warning: text.snakes.loss(saved.loss_to(&state).unwrap_or(Loss::Game)),
        state,
    })
}

/// Draws who starts, if that is still to be decided, and then a roll.
fn draw(game: &Match) -> (Option<usize>, Roll) {
    let mut rng = entropy::for_play();
    let starter = game.first().is_none().then(|| game.setup().rules.draw_starter(&mut rng));
    (starter, Roll::draw(&mut rng))
}
