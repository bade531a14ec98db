//! The worker that rolls the ball. It lives for as long as the page of the lane is open.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use recreo::lane::{Attempt, Outcome};
use yew::prelude::*;

use crate::browser::worker::Worker;

/// How long the worker may take to load, and to answer. A throw takes it a few hundredths of a second.
const LOADING_MILLISECONDS: u32 = 9_000;
const ANSWER_MILLISECONDS: u32 = 4_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Status {
    #[default]
    Loading,
    Ready,
    /// It has an attempt to answer.
    Rolling,
    /// It stalled or died, and a new one is loading.
    Restarting,
    /// The new one is ready, and has had no attempt yet.
    Restarted,
    /// Only the user starts it again. If it was merely slow, it may still become ready.
    Failed {
        is_repeated: bool,
    },
}

impl Status {
    pub fn is_ready(self) -> bool {
        matches!(self, Self::Ready | Self::Restarted)
    }

    /// How long it may stay so, if the page is waiting for the worker.
    pub fn deadline(self) -> Option<u32> {
        match self {
            Self::Loading | Self::Restarting => Some(LOADING_MILLISECONDS),
            Self::Rolling => Some(ANSWER_MILLISECONDS),
            Self::Ready | Self::Restarted | Self::Failed { .. } => None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Health {
    status: Status,
    /// How many workers have been started in the place of the first.
    restarts: u32,
    /// Whether one has failed since the last answer. A second failure starts no loop of restarts.
    has_failed: bool,
}

#[derive(Clone, Copy)]
enum News {
    Loaded,
    Sent,
    Answered,
    Failed,
    TryAgain,
}

impl Reducible for Health {
    type Action = News;

    fn reduce(self: Rc<Self>, news: News) -> Rc<Self> {
        let Self { status, restarts, has_failed } = *self;
        Rc::new(match (news, status) {
            (News::Loaded, Status::Restarting) => Self { status: Status::Restarted, ..*self },
            (News::Loaded, _) => Self { status: Status::Ready, ..*self },
            (News::Sent, _) => Self { status: Status::Rolling, ..*self },
            (News::Answered, _) => Self { status: Status::Ready, has_failed: false, restarts },
            (News::Failed, Status::Ready | Status::Rolling) if !has_failed => {
                Self { status: Status::Restarting, has_failed: true, restarts: restarts + 1 }
            }
            (News::Failed, _) => Self { status: Status::Failed { is_repeated: restarts > 0 }, ..*self },
            (News::TryAgain, _) => Self { status: Status::Loading, restarts: restarts + 1, has_failed },
        })
    }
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
    let (health, worker) = (use_reducer_eq(Health::default), use_mut_ref(|| None));
    let tell = use_callback(health.dispatcher(), |news, health| health.dispatch(news));
    let fail = use_callback((tell.clone(), on_answer.clone()), |(), (tell, on_answer)| {
        tell.emit(News::Failed);
        on_answer.emit(None);
    });
    use_effect_with(health.restarts, {
        let (tell, fail, worker) = (tell.clone(), fail.clone(), worker.clone());
        move |_| {
            let (on_bad_message, on_error) = (fail.clone(), fail.clone());
            let on_message = move |message: String| match serde_json::from_str(&message) {
                Ok(None) => tell.emit(News::Loaded),
                Ok(outcome) => {
                    tell.emit(News::Answered);
                    on_answer.emit(outcome);
                }
                Err(_) => on_bad_message.emit(()),
            };
            let started = Worker::start("physics", on_message, move || on_error.emit(()));
            if started.is_none() {
                fail.emit(());
            }
            worker.replace(started);
            move || drop(worker.take())
        }
    });
    use_effect_with(*health, move |health| {
        let timeout = health.status.deadline().map(|deadline| Timeout::new(deadline, move || fail.emit(())));
        move || drop(timeout)
    });
    let bowl = use_callback(tell.clone(), move |attempt, tell| {
        let message = serde_json::to_string(&attempt).expect("an attempt is plain data");
        worker.borrow().iter().for_each(|worker| worker.send(&message));
        tell.emit(News::Sent);
    });
    let try_again = use_callback(tell, |(), tell| tell.emit(News::TryAgain));
    Physics { status: health.status, bowl, try_again }
}
