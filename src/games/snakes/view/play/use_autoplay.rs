//! Moves that nobody clicks for: the computer's turns, and "Play it out".

use recreo::snakes::Roll;
use yew::prelude::*;

use crate::browser::{animation, entropy, tab};
use crate::components::hooks::{StoreHandle, use_active_tab, use_stable_callback};
use crate::games::snakes::model::{Action, Match};

pub struct Autoplay {
    pub is_playing_out: bool,
    /// This tab will make the next move by itself.
    pub is_due: bool,
    /// The class whose animation is the pause before that move, once the pause has begun.
    pub pause: Option<&'static str>,
    pub play_out: Callback<()>,
    pub stop: Callback<()>,
}

/// Draws who starts, if that is still to be decided, and then a roll.
pub fn draw(game: &Match) -> (Option<usize>, Roll) {
    let mut rng = entropy::for_play();
    let starter = game.first().is_none().then(|| game.setup().rules.draw_starter(&mut rng));
    (starter, Roll::draw(&mut rng))
}

/// Nothing moves while `is_held`, nor on a link's game that would replace something of the user's.
#[hook]
pub fn use_autoplay(
    store: &StoreHandle<Match>,
    wants_play_out: &UseStateHandle<bool>,
    is_held: bool,
) -> Autoplay {
    let latest = &store.state;
    let is_active_tab = use_active_tab(latest.setup().has_computer());
    let may_move = is_active_tab && latest.can_roll() && store.hidden_game.is_none();
    let is_playing_out = **wants_play_out && may_move;
    let is_due = is_playing_out || may_move && latest.is_computers_turn();

    let stop = use_callback(wants_play_out.setter(), |(), wants_play_out| wants_play_out.set(false));
    let play_out = use_callback(wants_play_out.setter(), |(), wants_play_out| {
        tab::become_active();
        wants_play_out.set(true);
    });
    use_effect_with((**wants_play_out && !may_move && !is_held, stop.clone()), |(must_stop, stop)| {
        if *must_stop {
            stop.emit(());
        }
    });

    let auto_roll = use_stable_callback({
        let (latest, send) = (latest.clone(), store.send.clone());
        move |()| {
            // Another tab may have taken over during the pause.
            if tab::is_active() {
                let (starter, roll) = draw(&latest);
                send.emit(Action::AutoRoll { expected: Box::new(*latest.game()), starter, roll });
            }
        }
    });
    let is_pausing = is_due && !is_held;
    use_effect_with(is_pausing.then(|| (latest.clone(), is_playing_out)), move |pausing| {
        let pending = pausing.is_some().then(|| animation::after_all(move || auto_roll.emit(())));
        move || drop(pending)
    });
    let pause = is_pausing.then_some(if is_playing_out { "short-pause" } else { "pause" });
    Autoplay { is_playing_out, is_due, pause, play_out, stop }
}
