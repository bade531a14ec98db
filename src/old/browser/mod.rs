//! Thin edges to the browser. Nothing here knows a rule or a sentence.

pub mod entropy;
pub mod files;
pub mod focus;
pub mod format;
pub mod install;
pub mod page;
pub mod saves;
pub mod shelf;
pub mod slices;
pub mod sound;
pub mod tab;
pub mod wake;

use js_sys::Promise;
use wasm_bindgen::JsValue;

/// Lets a request run whose refusal changes nothing, without an unhandled rejection in the console.
fn attempt(request: Result<Promise, JsValue>) {
    when_settled(request, Box::new(|_| ()));
}

/// Calls `done` with what the request gave, or with `None` if it failed or could not be made.
fn when_settled(request: Result<Promise, JsValue>, done: Box<dyn FnOnce(Option<JsValue>)>) {
    yew::platform::spawn_local(async move {
        done(match request {
            Ok(promise) => promise.await.ok(),
            Err(_) => None,
        });
    });
}

/// Parts of the platform that some browsers, and all insecure origins, lack. Calling one that is
/// missing throws, which `catch` turns into an `Err`.
mod optional {
    use js_sys::Promise;
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(catch, js_namespace = ["navigator", "serviceWorker"])]
        pub fn register(script: &str) -> Result<Promise, JsValue>;

        #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
        pub fn persist() -> Result<Promise, JsValue>;

        #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
        pub fn write_clipboard(text: &str) -> Result<Promise, JsValue>;

        #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"], js_name = request)]
        pub fn request_wake_lock(kind: &str) -> Result<Promise, JsValue>;

        pub type WakeLockSentinel;

        #[wasm_bindgen(catch, method)]
        pub fn release(this: &WakeLockSentinel) -> Result<Promise, JsValue>;
    }
}
