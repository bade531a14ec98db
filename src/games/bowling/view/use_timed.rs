use yew::prelude::*;

use crate::browser::clock;
use crate::components::hooks::Submission;
use crate::games::bowling::model::TimedAction;

/// Submits each action with the time at which it is sent.
#[hook]
pub fn use_timed<A>(submit: &Callback<Submission<TimedAction<A>>>) -> Callback<Submission<A>>
where
    A: 'static,
{
    use_callback(submit.clone(), |Submission { action, on_accepted }, submit| {
        submit.emit(Submission { action: TimedAction { action, now: clock::now() }, on_accepted });
    })
}
