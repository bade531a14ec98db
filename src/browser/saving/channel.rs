//! Texts between the windows of one browser. They need no storage.

use gloo::events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{BroadcastChannel, MessageEvent};

/// It listens until it is dropped.
pub struct Channel {
    channel: BroadcastChannel,
    _listener: EventListener,
}

impl Channel {
    pub fn open(name: &str, on_message: impl Fn(String) + 'static) -> Option<Self> {
        let channel = BroadcastChannel::new(name).ok()?;
        let _listener = EventListener::new(&channel, "message", move |event| {
            on_message(event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default());
        });
        Some(Self { channel, _listener })
    }

    pub fn send(&self, message: &str) {
        _ = self.channel.post_message(&message.into());
    }
}

impl Drop for Channel {
    fn drop(&mut self) {
        self.channel.close();
    }
}
