//! Parts of the platform that some browsers, and all insecure origins, lack. Calling one that is missing
//! throws, which `catch` turns into an `Err`.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_sys::{DomException, ShareData};
use yew::platform::spawn_local;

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

    #[wasm_bindgen(catch, js_namespace = navigator)]
    fn share(data: &ShareData) -> Result<Promise, JsValue>;

    pub type WakeLockSentinel;

    #[wasm_bindgen(method, getter)]
    pub fn released(this: &WakeLockSentinel) -> bool;

    #[wasm_bindgen(catch, method)]
    pub fn release(this: &WakeLockSentinel) -> Result<Promise, JsValue>;
}

/// What the request gives, or `None` if it fails or could not be made.
pub async fn outcome(request: Result<Promise, JsValue>) -> Option<JsValue> {
    request.ok()?.await.ok()
}

/// Opens the device's share sheet. Returns whether it has one that takes `data`.
pub async fn offer(data: &ShareData) -> bool {
    let is_cancelled =
        |error: JsValue| error.dyn_ref().is_some_and(|it: &DomException| it.name() == "AbortError");
    match share(data) {
        Ok(sheet) => sheet.await.err().is_none_or(is_cancelled),
        Err(_) => false,
    }
}

/// Lets a request run whose failure changes nothing, without an unhandled rejection in the console.
pub fn attempt(request: Result<Promise, JsValue>) {
    spawn_local(async { _ = outcome(request).await });
}
