//! Callbacks compare by pointer, so a new one redraws whatever receives it. These keep theirs.

use yew::prelude::*;

/// A callback that stays the same between renders, and runs the latest render's `handler`.
#[hook]
pub fn use_stable_callback<T, F>(handler: F) -> Callback<T>
where
    T: 'static,
    F: Fn(T) + 'static,
{
    let latest = use_mut_ref(Callback::noop);
    latest.replace(Callback::from(handler));
    use_callback((), move |value, ()| {
        let handler = latest.borrow().clone();
        handler.emit(value);
    })
}

/// A value of the component's own, and a callback that replaces it.
#[hook]
pub fn use_value<T, F>(first: F) -> (T, Callback<T>)
where
    T: Clone + PartialEq + 'static,
    F: FnOnce() -> T,
{
    let state = use_state_eq(first);
    ((*state).clone(), use_callback(state.setter(), |value, setter| setter.set(value)))
}
