use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::document;
use wasm_bindgen::JsCast;

use super::optional::{WakeLockSentinel, request_wake_lock};
use super::{attempt, when_settled};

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
            let hold = move |granted: Option<_>| {
                *holder.borrow_mut() = granted.map(JsCast::unchecked_into).map(Lock)
            };
            when_settled(request_wake_lock("screen"), Box::new(hold));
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
