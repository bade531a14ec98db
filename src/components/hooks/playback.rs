//! An animation is the view catching up with a state that is already saved, so skipping it, leaving the
//! page or reloading changes nothing.

use yew::platform::spawn_local;
use yew::prelude::*;

use super::{use_speed, use_stable_callback};
use crate::browser::animation;
use crate::state::settings::Speed;

pub struct Playback<Step> {
    /// The step to draw, while the animation runs.
    pub step: Option<Step>,
    /// Ends the animation. It is `Some` while that runs.
    pub skip: Option<Callback<()>>,
    /// Goes on from the step that waits for the user. It is `Some` while that waits.
    pub resume: Option<Callback<()>>,
}

#[derive(Clone, Copy, PartialEq)]
struct Position {
    /// Of the rolls or spins, when last drawn.
    count: usize,
    /// `None` if nothing has been played for this count. Past the last step, the animation is over.
    index: Option<usize>,
}

const SKIPPED: usize = usize::MAX;

/// Goes through `steps` whenever `count` rises by one. A step lasts until the CSS animations that drawing
/// it starts have finished. `on_step` is told of each step as it begins, and gets `None` at the end.
#[hook]
pub fn use_playback<Step, F>(count: usize, steps: &[Step], on_step: F) -> Playback<Step>
where
    Step: Copy + 'static,
    F: FnOnce(Option<Step>) + 'static,
{
    use_guided_playback(count, steps, None, on_step)
}

/// The same, but the step at index `stop` waits for the user, at any speed. Skipping goes no further.
#[hook]
pub fn use_guided_playback<Step, F>(
    count: usize,
    steps: &[Step],
    stop: Option<usize>,
    on_step: F,
) -> Playback<Step>
where
    Step: Copy + 'static,
    F: FnOnce(Option<Step>) + 'static,
{
    let (speed, redraw) = (use_speed(), use_force_update());
    // Not `use_state`: that would follow `count` a render late, and show the result for an instant.
    let position = use_mut_ref(|| Position { count, index: None });
    let drawn = *position.borrow();
    let index = if count == drawn.count { drawn.index } else { (count == drawn.count + 1).then_some(0) };
    let skipped = move |index| stop.filter(|&stop| stop >= index).unwrap_or(SKIPPED);
    let index = index
        .map(|index| if speed == Speed::Immediate || index >= steps.len() { skipped(index) } else { index });
    let is_waiting = index.is_some() && index == stop;
    let current = Position { count, index };
    position.replace(current);

    let go_to = use_stable_callback(move |(from, index): (Position, usize)| {
        if *position.borrow() == from {
            position.borrow_mut().index = Some(index);
            redraw.force_update();
        }
    });
    let advance = use_stable_callback({
        let (go_to, next) =
            (go_to.clone(), index.map(|index| if is_waiting { index + 1 } else { skipped(index) }));
        move |()| next.into_iter().for_each(|next| go_to.emit((current, next)))
    });
    let step = index.and_then(|index| steps.get(index).copied());
    use_effect_with((current, is_waiting), move |_| {
        let Some(index) = index else { return };
        on_step(step);
        if step.is_some() && !is_waiting {
            spawn_local(async move {
                animation::all_finished().await;
                go_to.emit((current, index + 1));
            });
        }
    });
    let advance = step.map(|_| advance);
    if is_waiting {
        Playback { step, skip: None, resume: advance }
    } else {
        Playback { step, skip: advance, resume: None }
    }
}
