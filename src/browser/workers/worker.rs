//! A web worker that answers in texts. gloo's can't tell that a worker failed to load.

use gloo::events::EventListener;
use gloo::utils::document;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::MessageEvent;

/// It runs until it is dropped.
pub struct Worker {
    worker: web_sys::Worker,
    _listeners: [EventListener; 2],
}

impl Worker {
    /// Starts the script that the page's `<meta>` of this `name` gives, which is that of the page's own build.
    pub fn start(
        name: &str,
        on_message: impl Fn(String) + 'static,
        on_failure: impl Fn() + 'static,
    ) -> Option<Self> {
        let script =
            document().query_selector(&format!("meta[name={name}]")).ok()??.get_attribute("content")?;
        let worker = web_sys::Worker::new(&script).ok()?;
        let on_message = EventListener::new(&worker, "message", move |event| {
            on_message(event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default());
        });
        let on_error = EventListener::new(&worker, "error", move |_| on_failure());
        Some(Self { worker, _listeners: [on_message, on_error] })
    }

    pub fn send(&self, message: impl Into<JsValue>) {
        _ = self.worker.post_message(&message.into());
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
