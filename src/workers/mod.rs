//! A worker answers each message with a text of JSON, and says `null` once it is ready for the first.

pub mod files;

use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

/// Has the worker give `answer` to each message from now on.
pub fn serve<Answer: Serialize>(answer: impl Fn(JsValue) -> Answer + 'static) {
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(move |message: MessageEvent| {
        post(Some(answer(message.data())));
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    post(None::<Answer>);
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn post(answer: Option<impl Serialize>) {
    let json = serde_json::to_string(&answer).expect("an answer is plain data");
    scope().post_message(&json.into()).expect("a string can be sent");
}
