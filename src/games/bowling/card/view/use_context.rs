use rand::RngExt;
use yew::prelude::*;

use crate::browser::{clock, entropy};
use crate::components::hooks::Submission;
use crate::games::bowling::card::{ActionContext, Ids, WithContext};

pub fn action_context() -> ActionContext {
    ActionContext { now: clock::now(), today: clock::today(), ids: Ids::new(entropy::for_play().random()) }
}

/// Submits each action with the time at which it is sent, and with fresh ids.
#[hook]
pub fn use_action_context<A>(submit: &Callback<Submission<WithContext<A>>>) -> Callback<Submission<A>>
where
    A: 'static,
{
    use_callback(submit.clone(), |Submission { action, on_accepted }, submit| {
        submit.emit(Submission { action: WithContext { action, context: action_context() }, on_accepted });
    })
}
