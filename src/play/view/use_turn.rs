use std::rc::Rc;

use yew::platform::spawn_local;
use yew::prelude::*;

use super::use_sound_during;
use crate::browser::animation;
use crate::components::hooks::{use_speed, use_stable_callback};
use crate::play::{Playback, Played, Showing, Turn};
use crate::state::settings::Speed;

pub struct TurnHandle<P: Played> {
    pub turn: Turn<P>,
    /// Ends the animation. It is `Some` while that runs.
    pub skip: Option<Callback<()>>,
    /// Goes on from a step that waits for the player. It is `Some` while that waits.
    pub resume: Option<Callback<()>>,
    /// Whether the last change was a move, which has now been shown.
    pub has_shown_move: bool,
}

/// Shows each move that changes `latest`, with its sounds. A step lasts until the CSS animations that drawing it
/// starts have finished, so every duration is in the stylesheets.
#[hook]
pub fn use_turn<P>(latest: &Rc<P>, showing: Showing) -> TurnHandle<P>
where
    P: Played + Clone,
{
    let (speed, redraw) = (use_speed(), use_force_update());
    // Not `use_state`, which would follow `latest` a render late, and so show the result for an instant.
    let shared = use_mut_ref(|| Playback::new(latest));
    let mut playback = shared.borrow_mut();
    playback.follow(latest, showing);
    if speed == Speed::Immediate {
        playback.skip();
    }
    let (changes, step, ended_on) = (playback.changes(), playback.step(), playback.ended_on());
    let turn = Turn::clone(&use_memo(changes, |_| playback.turn()));
    drop(playback);

    // An animation's end, or a click, counts only for the step that it was meant for.
    let go_on = move |change: fn(&mut Playback<P>)| {
        if shared.borrow().changes() == changes {
            change(&mut shared.borrow_mut());
            redraw.force_update();
        }
    };
    let (is_waiting, is_animated) = (step.is_some_and(P::waits_at), step.is_some_and(|it| !P::waits_at(it)));
    use_effect_with(changes, {
        let go_on = go_on.clone();
        move |_| {
            if is_animated {
                spawn_local(async move {
                    animation::all_finished().await;
                    go_on(Playback::advance);
                });
            }
        }
    });
    let on_press =
        use_stable_callback(move |()| go_on(if is_waiting { Playback::advance } else { Playback::skip }));
    let sound = step.and_then(|step| latest.sound(step)).or_else(|| latest.closing_sound(ended_on?));
    use_sound_during(changes, sound);

    TurnHandle {
        turn,
        skip: is_animated.then(|| on_press.clone()),
        resume: is_waiting.then_some(on_press),
        has_shown_move: ended_on.is_some(),
    }
}
