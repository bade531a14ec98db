use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::document;
use wasm_bindgen::JsCast;
use yew::platform::spawn_local;

use super::optional::{WakeLockSentinel, attempt, outcome, request_wake_lock};

/// Keeps the screen on until it is dropped.
pub struct ScreenAwake {
    _lock: Rc<RefCell<Option<Lock>>>,
    _listeners: [EventListener; 3],
}

struct Lock(WakeLockSentinel);

impl Drop for Lock {
    fn drop(&mut self) {
        attempt(self.0.release());
    }
}

impl ScreenAwake {
    pub fn keep() -> Self {
        let lock = Rc::default();
        request_unless_held(&lock);
        // The browser takes the lock away whenever the page is hidden, and Safari grants the first one
        // only just after a tap or a key.
        let listeners = ["visibilitychange", "click", "keydown"].map(|event| {
            let lock = lock.clone();
            EventListener::new(&document(), event, move |_| request_unless_held(&lock))
        });
        Self { _lock: lock, _listeners: listeners }
    }
}

fn request_unless_held(lock: &Rc<RefCell<Option<Lock>>>) {
    if document().hidden() || lock.borrow().as_ref().is_some_and(|Lock(sentinel)| !sentinel.released()) {
        return;
    }
    let (lock, request) = (lock.clone(), request_wake_lock("screen"));
    spawn_local(async move {
        if let Some(sentinel) = outcome(request).await {
            lock.replace(Some(Lock(sentinel.unchecked_into())));
        }
    });
}
