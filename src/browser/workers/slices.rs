//! Long work in slices, so that the page keeps painting and answering.

use gloo::events::EventListener;
use wasm_bindgen::JsValue;
use web_sys::MessageChannel;

/// Runs until the work is done, or this is dropped.
pub struct Slices {
    _next_slice: EventListener,
}

const SLICE_MS: f64 = 10.0;

impl Slices {
    /// `work` does a millisecond's worth at most, and says whether all is done. `report` follows each slice.
    pub fn start(
        mut work: impl FnMut() -> bool + 'static,
        mut report: impl FnMut(bool) + 'static,
    ) -> Option<Self> {
        // A message comes back at once; a timer would idle 4 ms a slice, and a second in a hidden tab.
        let channel = MessageChannel::new().ok()?;
        let (sender, receiver) = (channel.port1(), channel.port2());
        let clock = gloo::utils::window().performance()?;
        sender.post_message(&JsValue::NULL).ok()?;
        let next_slice = EventListener::new(&receiver, "message", move |_| {
            let deadline = clock.now() + SLICE_MS;
            let mut is_done = work();
            while !is_done && clock.now() < deadline {
                is_done = work();
            }
            report(is_done);
            if !is_done {
                _ = sender.post_message(&JsValue::NULL);
            }
        });
        receiver.start();
        Some(Self { _next_slice: next_slice })
    }
}
