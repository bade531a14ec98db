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
    let (speed, redraw) = (use_speed(), use_force_update());
    // Not `use_state`: that would follow `count` a render late, and show the result for an instant.
    let position = use_mut_ref(|| Position { count, index: None });
    let drawn = *position.borrow();
    let index = if count == drawn.count { drawn.index } else { (count == drawn.count + 1).then_some(0) };
    let index =
        index.map(|index| if speed == Speed::Immediate || index >= steps.len() { SKIPPED } else { index });
    let current = Position { count, index };
    position.replace(current);

    let go_to = use_stable_callback(move |(from, index): (Position, usize)| {
        if *position.borrow() == from {
            position.borrow_mut().index = Some(index);
            redraw.force_update();
        }
    });
    let skip = use_stable_callback({
        let go_to = go_to.clone();
        move |()| go_to.emit((current, SKIPPED))
    });
    let step = index.and_then(|index| steps.get(index).copied());
    use_effect_with(current, move |_| {
        let Some(index) = index else { return };
        on_step(step);
        if step.is_some() {
            spawn_local(async move {
                animation::all_finished().await;
                go_to.emit((current, index + 1));
            });
        }
    });
    Playback { step, skip: step.map(|_| skip) }
}
