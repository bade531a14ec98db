//! Moves that nobody clicks for: the computer's turns, and "Play it out".

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use recreo::snakes::Roll;
use yew::prelude::*;

use crate::old::browser::{entropy, tab};
use crate::old::play::snakes::{Action, MAX_ROLLS, Match};
use crate::old::ui::store::Store;
use crate::old::ui::widgets::sets;

const PAUSE_MS: u32 = 700;

/// A roll for `contest`, after the draw for who starts if that is still to be made.
pub fn draw_roll(contest: &Match) -> Action {
    let mut rng = entropy::for_play();
    let starter = contest.first().unwrap_or_else(|| contest.setup().rules.draw_starter(&mut rng));
    Action::Roll { starter, rolls: vec![Roll::draw(&mut rng)] }
}

pub struct Autoplay {
    pub is_playing_out: bool,
    /// This tab will make the next move by itself.
    pub is_due: bool,
    pub play_out: Callback<bool>,
}

/// Nothing moves while `is_paused`.
#[hook]
pub fn use_autoplay(store: &Rc<Store<Match>>, is_paused: bool) -> Autoplay {
    let contest = &store.state;
    use_lead(contest.setup().players.iter().any(|player| player.is_computer));
    let wanted = use_state(|| false);
    let may_move = contest.game().outcome().is_none() && contest.moves().len() < MAX_ROLLS && tab::has_lead();
    let is_playing_out = *wanted && may_move;
    let is_due = is_playing_out || may_move && contest.is_computers_turn();
    let stop = sets(&wanted);
    use_effect_with((may_move, *wanted), move |&(may_move, wanted)| {
        if wanted && !may_move {
            stop.emit(false);
        }
    });

    let pause = store.app.speed().pace() * PAUSE_MS / if is_playing_out { 400 } else { 100 };
    let mover = store.clone();
    let goes_ahead = is_due && !is_paused && !store.app.is_asking;
    use_effect_with(goes_ahead.then(|| contest.clone()), move |expected| {
        let timer = expected.clone().map(|expected| {
            // Another tab may have moved, or taken over, since the timer was set.
            let choose =
                Callback::from(move |latest: Match| (latest == *expected).then(|| draw_roll(&latest)));
            Timeout::new(pause, move || {
                if tab::has_lead() {
                    super::act(&mover, "dock", choose, Callback::noop());
                }
            })
        });
        move || drop(timer)
    });
    let play_out = sets(&wanted).reform(|on| {
        tab::take_lead();
        on
    });
    Autoplay { is_playing_out, is_due, play_out }
}

/// Takes the lead whenever the player turns to this tab, if there is a computer to move for.
#[hook]
fn use_lead(has_computer: bool) {
    let redraw = use_force_update();
    use_effect_with(has_computer, move |&has_computer| {
        let claim = move || {
            if has_computer && !document().hidden() && !tab::has_lead() {
                tab::take_lead();
                redraw.force_update();
            }
        };
        claim();
        let listeners = ["focus", "click", "keyup"].map(|event| {
            let claim = claim.clone();
            EventListener::new(&window(), event, move |_| claim())
        });
        move || drop(listeners)
    });
}
