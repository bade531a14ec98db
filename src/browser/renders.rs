use std::pin::pin;
use std::task::{Context, Waker};

/// Has Yew finish, at once, whatever drawing it has put off.
pub fn finish() {
    // The first poll does all the work. Later ones would only wait for a timer.
    _ = pin!(yew::scheduler::flush()).poll(&mut Context::from_waker(Waker::noop()));
}
