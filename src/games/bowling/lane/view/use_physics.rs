//! The worker that rolls the ball. It lives for as long as the page of the lane is open.

use recreo::lane::{Attempt, Outcome};
use yew::prelude::*;

use crate::browser::worker::Worker;
use crate::components::hooks::use_stable_callback;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Loading,
    Ready,
    Failed { is_repeated: bool },
}

#[derive(Clone, PartialEq)]
pub struct Physics {
    pub status: Status,
    pub bowl: Callback<Attempt>,
    pub try_again: Callback<()>,
}

/// `on_answer` gets each attempt's outcome, or `None` if the worker has failed.
#[hook]
pub fn use_physics(on_answer: Callback<Option<Outcome>>) -> Physics {
    let (status, retries) = (use_state_eq(|| Status::Loading), use_state(|| 0_u32));
    let worker = use_mut_ref(|| None);
    use_effect_with(*retries, {
        let (status, worker) = (status.setter(), worker.clone());
        move |&retries| {
            let fail = Callback::from({
                let (status, on_answer) = (status.clone(), on_answer.clone());
                move |()| {
                    status.set(Status::Failed { is_repeated: retries > 0 });
                    on_answer.emit(None);
                }
            });
            let on_message = {
                let fail = fail.clone();
                move |message: String| match serde_json::from_str(&message) {
                    Ok(None) => status.set(Status::Ready),
                    Ok(outcome) => on_answer.emit(outcome),
                    Err(_) => fail.emit(()),
                }
            };
            let started = Worker::start("physics", on_message, {
                let fail = fail.clone();
                move || fail.emit(())
            });
            if started.is_none() {
                fail.emit(());
            }
            worker.replace(started);
            move || drop(worker.take())
        }
    });
    let bowl = use_callback((), move |attempt, ()| {
        let message = serde_json::to_string(&attempt).expect("an attempt is plain data");
        worker.borrow().iter().for_each(|worker| worker.send(&message));
    });
    let try_again = use_stable_callback({
        let status = status.setter();
        move |()| {
            status.set(Status::Loading);
            retries.set(*retries + 1);
        }
    });
    Physics { status: *status, bowl, try_again }
}
