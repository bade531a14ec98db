//! Animation is the view catching up with a state that is already saved, so skipping it, leaving the
//! page or reloading changes nothing.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::app::use_app;
use crate::old::browser::sound::Tune;

/// One stretch of an animation.
#[derive(Clone, Copy)]
pub struct Beat {
    /// At normal speed.
    pub milliseconds: u32,
    pub tune: Option<Tune>,
}

pub struct Reveal {
    /// The index of the beat being shown, while the animation runs.
    pub beat: Option<usize>,
    /// Set while it runs.
    pub skip: Option<Callback<()>>,
}

/// Plays `beats`, then `finale`, whenever `count` (of rolls, or spins) goes up by one.
#[hook]
pub fn use_reveal(count: usize, beats: Vec<Beat>, finale: Option<Tune>) -> Reveal {
    let app = use_app();
    let redraw = use_force_update();
    // The count last drawn, and the beat reached. A state would lag a render, and give the result away.
    let progress = use_mut_ref(|| (count, None::<usize>));
    let (drawn, reached) = *progress.borrow();
    let pace = app.speed().pace();
    let at = if count == drawn { reached } else { (count == drawn + 1).then_some(0) };
    let at = at.map(|at| if pace == 0 { usize::MAX } else { at });
    progress.replace((count, at));

    let beat = at.and_then(|at| beats.get(at).copied());
    let go_to = Callback::from(move |next: usize| {
        progress.borrow_mut().1 = Some(next);
        redraw.force_update();
    });
    let skip = beat.map(|_| go_to.reform(|()| usize::MAX));
    let index = at.filter(|_| beat.is_some());
    use_effect_with((count, index), move |_| {
        if let Some(tune) = at.and(beat.map_or(finale, |beat| beat.tune)) {
            app.sound(tune);
        }
        let timer = beat
            .zip(index)
            .map(|(beat, index)| Timeout::new(beat.milliseconds * pace / 100, move || go_to.emit(index + 1)));
        move || drop(timer)
    });
    Reveal { beat: index, skip }
}
