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
    _on_return: EventListener,
}

struct Lock(WakeLockSentinel);

impl Drop for Lock {
    fn drop(&mut self) {
        attempt(self.0.release());
    }
}

impl ScreenAwake {
    pub fn keep() -> Self {
        let lock = Rc::new(RefCell::new(None));
        let holder = lock.clone();
        let request = move || {
            let holder = holder.clone();
            spawn_local(async move {
                let granted = outcome(request_wake_lock("screen")).await;
                holder.replace(granted.map(|lock| Lock(lock.unchecked_into())));
            });
        };
        request();
        // The browser takes the lock away whenever the page is hidden.
        let on_return = EventListener::new(&document(), "visibilitychange", move |_| {
            if !document().hidden() {
                request();
            }
        });
        Self { _lock: lock, _on_return: on_return }
    }
}
